import type { Schemas } from "../api/types";

/** In the order in which they stack. Neighbours differ in lightness as well as in hue. */
export const OUTCOMES: { key: keyof Schemas["Volume"]; name: string; colour: string }[] = [
  { key: "automatic", name: "Ran by itself", colour: "#0c8f6b" },
  { key: "approved", name: "Approved and ran", colour: "#74d3ae" },
  { key: "generated", name: "Generated, and not sent", colour: "#7a5c2e" },
  { key: "open", name: "Waiting or running", colour: "#4c6ef5" },
  { key: "rejected", name: "Rejected", colour: "#f5b041" },
  { key: "trouble", name: "Failed, stale or unknown", colour: "#d9363e" },
  { key: "notRun", name: "Denied, skipped, withdrawn or expired", colour: "#8a93a3" },
  { key: "delivered", name: "Briefs", colour: "#c5b3f7" },
];

export const periodName = (start: string, hourly: boolean): string =>
  new Date(start).toLocaleString(undefined, hourly ? { hour: "numeric" } : { month: "short", day: "numeric" });
