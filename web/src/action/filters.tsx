/** The filters that the inbox and the log share. */
import { NativeSelect } from "@mantine/core";
import { useChoices } from "../api/queries";
import type { Filters } from "../api/types";
import type { useAddress } from "../ui/address";
import { FilterInput, NameFilter } from "../ui/FilterInput";
import { labelOf } from "../values/format";
import { reveal } from "../values/hidden";

type Address = ReturnType<typeof useAddress>;

export const CALL_FILTERS = ["actionType", "agent", "agentId", "subject"];

/** No name of a type or a tool has a line break in it. */
const BETWEEN = "\n";

export const callFilters = (address: Address): Filters => ({
  called: address.get("actionType")?.split(BETWEEN),
  agentSearch: address.get("agent"),
  agentId: address.get("agentId"),
  subject: address.get("subject"),
});

/** A change of filter goes to `pathname`. Types that share a title look the same in a list, so they are one choice. */
export function CallFilters({ address, pathname }: { address: Address; pathname?: string }) {
  const { agents, titles = [] } = useChoices().data ?? {};
  const types = titles.map(({ title, called }) => ({ value: called.join(BETWEEN), label: reveal(title) }));
  const type = address.select("actionType", pathname);
  // The log can hold a type that the policy no longer has.
  if (type.value && !types.some(({ value }) => value === type.value)) {
    types.push({ value: type.value, label: labelOf(type.value.split(BETWEEN)[0]!) });
  }
  return (
    <>
      <NativeSelect label="Type" data={[{ value: "", label: "Any" }, ...types]} {...type} />
      <NameFilter
        label="Agent"
        placeholder={address.get("agentId") ? "The one that you came from" : "Part of a name"}
        names={agents}
        value={address.get("agent")}
        onChange={(agent) => address.set({ agent, agentId: undefined }, pathname)}
      />
      <FilterInput label="Record" placeholder="Exact id" {...address.field("subject", pathname)} />
    </>
  );
}
