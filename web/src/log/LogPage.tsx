import { Button, Group, NativeSelect } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Download, ScrollText } from "lucide-react";
import { createQuerySerializer } from "openapi-fetch";
import type { PointerEvent } from "react";
import { CALL_FILTERS, CallFilters, callFilters } from "../action/filters";
import { STATES } from "../action/words";
import { useActions } from "../api/queries";
import { ROOT } from "../api/root";
import type { Filters, State } from "../api/types";
import { useAddress } from "../ui/address";
import { DateInput } from "../ui/DateInput";
import { Empty, NothingMatches } from "../ui/Empty";
import { FilterInput, FiltersButton, leaveOnEscape, SearchInput } from "../ui/FilterInput";
import { Loaded } from "../ui/Loaded";
import { More } from "../ui/More";
import { Page } from "../ui/Page";
import { midnight, TIME_ZONE } from "../values/format";
import "./log.css";
import { LogTable } from "./LogTable";

const OUTCOMES = [{ value: "", label: "Any" }, ...Object.entries(STATES).map(([value, [label]]) => ({ value, label }))];
const NAMES = ["q", "outcome", ...CALL_FILTERS, "from", "to"];

export function LogPage() {
  const address = useAddress();
  const [open, { toggle }] = useDisclosure();
  const outcome = address.choice("outcome", Object.keys(STATES) as State[]);
  const filters: Filters = {
    q: address.get("q"),
    executionStatus: outcome && [outcome],
    ...callFilters(address),
    since: midnight(address.get("from"), 0),
    until: midnight(address.get("to"), 1),
  };
  const { query, items } = useActions("/v1/actions", { ...filters, limit: 50 });

  const exports = (
    <Group gap="xs">
      {["csv", "json"].map((format) => (
        <Button
          key={format}
          component="a"
          download
          href={`${ROOT}/v1/actions/export?${createQuerySerializer()({ ...filters, format, timeZone: TIME_ZONE })}`}
          // Leaving a filter applies it, and not every browser moves the focus to a link.
          onPointerDown={({ currentTarget }: PointerEvent<HTMLElement>) => currentTarget.focus()}
          variant="default"
          leftSection={<Download size={16} />}
        >
          Export {format.toUpperCase()}
        </Button>
      ))}
    </Group>
  );

  return (
    <Page
      title="Action log"
      about={`Everything that agents have asked to do, newest first. Dates here and in the CSV are in ${TIME_ZONE.replaceAll("_", " ")} time.`}
      controls={exports}
    >
      <Group gap="xs">
        <SearchInput flex={1} {...address.field("q")} />
        <FiltersButton
          className="narrow-only"
          active={NAMES.slice(1).filter(address.get).length}
          open={open}
          onClick={toggle}
        />
      </Group>
      <div className="log-filters" data-open={open || undefined} onKeyDownCapture={leaveOnEscape}>
        <NativeSelect
          label="Outcome"
          data={OUTCOMES}
          value={outcome ?? ""}
          onChange={({ target }) => address.set({ outcome: target.value })}
        />
        <CallFilters address={address} />
        <FilterInput label="From" as={DateInput} {...address.field("from")} />
        <FilterInput label="To" as={DateInput} {...address.field("to")} />
      </div>
      <div className="panel log">
        <Loaded query={query} what="the action log">
          {() =>
            items.length ? (
              <LogTable items={items} search={address.search} />
            ) : NAMES.some(address.get) ? (
              <NothingMatches text="No action fits the search and filters." onClear={() => address.clear(NAMES)} />
            ) : (
              <Empty
                icon={ScrollText}
                title="No actions yet"
                text="Every call that changes something is recorded here, whether or not it ran."
              />
            )
          }
        </Loaded>
      </div>
      <More query={query}>Show older actions</More>
    </Page>
  );
}
