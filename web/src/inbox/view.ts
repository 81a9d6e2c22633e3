/** Which part of the inbox the address asks for. */
import { CALL_FILTERS, callFilters } from "../action/filters";
import type { Filters, Listing } from "../api/types";
import { useAddress } from "../ui/address";

export const TABS = {
  decisions: { name: "Decisions", counted: "decisional" },
  attention: { name: "Attention", counted: "attention" },
  notices: { name: "Notices", counted: "informational" },
  briefs: { name: "Briefs", counted: "content" },
} as const;

export type Tab = keyof typeof TABS;

export const TAB_NAMES = Object.keys(TABS) as Tab[];
export const FILTERS = ["show", "urgency", ...CALL_FILTERS, "assignee"];
export const NARROWING = ["q", "view", ...FILTERS];

export function useView() {
  const address = useAddress();
  const tab = address.choice("tab", TAB_NAMES) ?? "decisions";
  const urgency = address.choice("urgency", ["high", "medium", "low"] as const);
  const filters: Filters = {
    view: address.choice("view", ["mine", "teams"] as const),
    q: address.get("q"),
    urgency: urgency && [urgency],
    ...callFilters(address),
    assignee: address.get("assignee"),
  };
  const done = address.get("show") === "done";
  const listing: Listing =
    tab === "attention"
      ? { ...filters, attention: true }
      : {
          ...filters,
          kind: [TABS[tab].counted],
          status: done ? ["approved", "rejected", "expired", "cancelled", "reviewed", "dismissed"] : ["pending"],
          order: done || tab !== "decisions" ? "newest" : "urgent",
        };
  const foldGroups = tab === "decisions" && !done;
  return { address, tab, filters, listing, foldGroups, filtered: done || Object.values(filters).some(Boolean) };
}

export type View = ReturnType<typeof useView>;
