import { Button, Checkbox, NativeSelect, SegmentedControl } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { CallFilters } from "../action/filters";
import { Away } from "../review/Away";
import { useColleagues } from "../review/colleagues";
import { FiltersButton, leaveOnEscape, NameFilter, SearchInput } from "../ui/FilterInput";
import type { Picks } from "./usePicks";
import { FILTERS, NARROWING, type View } from "./view";

const SHOW = [
  { value: "", label: "Waiting" },
  { value: "done", label: "Dealt with" },
];
const WHOSE = [
  { value: "mine", label: "Mine" },
  { value: "teams", label: "My teams" },
  { value: "all", label: "All" },
];
const URGENCY = [
  { value: "", label: "Any" },
  { value: "high", label: "High" },
  { value: "medium", label: "Medium" },
  { value: "low", label: "Low" },
];

export function Tools({ view: { address, tab, filters }, picks }: { view: View; picks: Picks }) {
  const [open, { toggle }] = useDisclosure();
  const active = FILTERS.filter(address.get).length;
  // The open item may not be in the new list, so it is closed.
  const bind = (name: string) => address.field(name, "/inbox");
  const select = (name: string) => address.select(name, "/inbox");
  const colleagues = useColleagues().data;
  const ticked = picks.picked.length;
  return (
    <div className="inbox-tools">
      <div className="spread inbox-whose">
        <SegmentedControl
          size="xs"
          withItemsBorders={false}
          aria-label="Whose items"
          data={WHOSE}
          value={filters.view ?? "all"}
          onChange={(view) => address.set({ view: view === "all" ? undefined : view }, "/inbox")}
        />
        <Away />
      </div>
      <div className="inbox-search">
        <Checkbox
          size="xs"
          radius="sm"
          aria-label="Select all"
          disabled={!picks.available && !ticked}
          checked={ticked > 0}
          indeterminate={ticked > 0 && ticked < picks.available}
          onChange={picks.toggleAll}
        />
        <SearchInput flex={1} {...bind("q")} />
        <FiltersButton active={active} open={open} onClick={toggle} />
      </div>
      {open && (
        <div className="inbox-filters" onKeyDownCapture={leaveOnEscape}>
          <NativeSelect label="Show" data={SHOW} disabled={tab === "attention"} {...select("show")} />
          <NativeSelect label="Urgency" data={URGENCY} {...select("urgency")} />
          <CallFilters address={address} pathname="/inbox" />
          <NameFilter
            label="For"
            placeholder="A person or a team"
            names={colleagues && [...colleagues.people, ...colleagues.teams]}
            {...bind("assignee")}
          />
          {active > 0 && (
            <Button
              variant="subtle"
              size="compact-sm"
              w="fit-content"
              onClick={() => address.clear(NARROWING, "/inbox")}
            >
              Clear filters
            </Button>
          )}
        </div>
      )}
    </div>
  );
}
