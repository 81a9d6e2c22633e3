import type { ReactNode } from "react";
import { useHasOwnTools } from "../api/queries";
import { useNames } from "../library/queries";
import { CALLER, OWN_TOOLS } from "../local/words";
import { Facts } from "../ui/Facts";
import { When } from "../ui/When";
import { count, dateAndTime, dollars, plural } from "../values/format";
import type { Draft } from "./builder/draft";
import { useSchedulePreview, useServerTitles } from "./queries";
import { AUTONOMY, runsOn, SCOPES, TYPES } from "./words";

export function Settings({ of, nextRunAt }: { of: Draft; nextRunAt?: string | null }) {
  const facts: Record<string, ReactNode> = useFacts(of);
  const next = nextRunAt && (
    <>
      {dateAndTime(nextRunAt)} (<When at={nextRunAt} />)
    </>
  );
  return <Facts of={{ ...facts, "Next run": next }} />;
}

/** An agent's settings in words, saved or not. */
export function useFacts(of: Draft) {
  const { limits, schedule, autonomyLevel } = of;
  const hosted = of.hosting === "hosted";
  const servers = of.mcpIds && of.connectorIds && [...of.mcpIds, ...of.connectorIds];
  const hasOwnTools = useHasOwnTools();
  const titled = useServerTitles();
  const nameOf = (server: string) => (server === CALLER && hasOwnTools ? OWN_TOOLS : titled(server));
  const preview = useSchedulePreview(schedule);
  const scheduledIn = useNames("workspaces", [schedule?.workspaceId ?? null]);
  const when = preview.data?.inWords ?? (preview.error ? "Cannot be read" : "…");
  return {
    Type: TYPES[of.type][0],
    "Runs on": hosted && !of.model && !of.script ? "No model yet" : runsOn(of),
    Autonomy: autonomyLevel && AUTONOMY[autonomyLevel].join(". "),
    "Shadow mode": of.shadow && "A person approves every call",
    Playbook: of.playbook,
    Servers: servers ? servers.map(nameOf).join(", ") || "None" : "All, now and later",
    Permissions: of.permissions ? `Only ${plural(of.permissions.length, "chosen tool")}` : "Every tool of its servers",
    Memory: of.memoryScopes.map((scope) => SCOPES[scope][0]).join(", ") || "None",
    Workspaces: useNames("workspaces", of.workspaceIds),
    Team: useNames("teams", [of.teamId]),
    Persona: useNames("personas", [of.personaId]),
    Skills: useNames("skills", of.skillIds),
    Webhook: of.webhook && "Can start it",
    Calls: of.groupRuns && "One group for each run",
    "Each run":
      hosted && `At most ${plural(limits.steps, "turn")}, ${dollars(limits.cost)} and ${count(limits.tokens)} tokens`,
    Schedule: schedule && when + (scheduledIn && `, in ${scheduledIn}`),
  };
}
