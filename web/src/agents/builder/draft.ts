/** An agent as the builder holds it. */
import type { Schemas } from "../../api/types";

type Settings = Schemas["AgentSettings-Output"];
export type Draft = Settings & { name: string | null; playbook: string | null };
export type Problems = Partial<Record<keyof Draft, string | false>>;

const SETTINGS: Settings = {
  goal: null,
  description: null,
  avatar: null,
  personaId: null,
  hosting: "hosted",
  model: null,
  script: null,
  type: "personal",
  autonomyLevel: null,
  shadow: false,
  workspaceIds: [],
  teamId: null,
  memoryScopes: [],
  skillIds: [],
  connectorIds: [],
  mcpIds: [],
  permissions: null,
  schedule: null,
  webhook: false,
  groupRuns: false,
  limits: { steps: 25, cost: 1, tokens: 1_000_000 },
};
export const BLANK: Draft = { ...SETTINGS, name: null, playbook: null };

const only = <T extends object>(shape: T, from: T) =>
  Object.fromEntries(Object.keys(shape).map((name) => [name, from[name as keyof T]])) as T;

export const settingsOf = (agent: Settings): Settings => only(SETTINGS, agent);

export const draftOf = (agent: Draft): Draft => only(BLANK, agent);

/** The form keeps what a choice has hidden, in case the choice is taken back. This leaves that out. */
export function applicable(draft: Draft): Draft {
  const { hosting, schedule } = draft;
  if (hosting === "external") {
    return { ...draft, model: null, script: null, personaId: null, skillIds: [], schedule: null, webhook: false };
  }
  return schedule?.everySeconds ? { ...draft, schedule: { ...schedule, cron: null, timeZone: "UTC" } } : draft;
}

/** Its scheduled runs stay in their workspace for as long as the agent does. */
export function withWorkspaces({ schedule, workspaceIds: before }: Draft, workspaceIds: string[]): Partial<Draft> {
  if (!schedule) return { workspaceIds };
  const place = schedule.workspaceId ?? (before.length === 1 ? before[0] : undefined);
  const workspaceId = place && workspaceIds.length > 1 && workspaceIds.includes(place) ? place : null;
  return { workspaceIds, schedule: { ...schedule, workspaceId } };
}

/** The agent as it will be if its waiting request is approved, so that an edit can keep each part or take it back. */
export function withRequested(draft: Draft, request: Schemas["AccessRequest"] | null): Draft {
  if (request?.executionStatus !== "pending_approval") return draft;
  return {
    ...draft,
    autonomyLevel: request.highAutonomy ? "high" : draft.autonomyLevel,
    memoryScopes: request.organizationMemory ? [...draft.memoryScopes, "organization"] : draft.memoryScopes,
  };
}

/** Only these are sent, so that a colleague's change to another field stands, and no access is asked for again. */
export const changesTo = (saved: Draft, draft: Draft): Partial<Draft> =>
  Object.fromEntries(
    Object.entries(draft).filter(
      ([name, value]) => JSON.stringify(value) !== JSON.stringify(saved[name as keyof Draft]),
    ),
  );

/** Said beside each field as its step is left. The server has the last word. */
export function problemsOf(draft: Draft): Problems {
  const { type, memoryScopes: scopes, schedule } = draft;
  const unshared = scopes.find(
    (scope) => (scope === "workspace" && !draft.workspaceIds.length) || (scope === "team" && !draft.teamId),
  );
  return {
    name: !draft.name?.trim() && "Give it a name.",
    goal: !draft.goal?.trim() && "Say what it is for.",
    workspaceIds: type === "workspace" && !draft.workspaceIds.length && "A workspace agent needs a workspace.",
    teamId: type === "team" && !draft.teamId && "A team agent needs a team.",
    model: draft.hosting === "hosted" && !draft.model && !draft.script && "Name the model that it runs on.",
    hosting: type === "autonomous" && draft.hosting !== "hosted" && "Sayso must run an autonomous agent.",
    schedule: schedule
      ? draft.workspaceIds.length > 1 && !schedule.workspaceId && "Choose the workspace of its scheduled runs, below."
      : type === "autonomous" && !draft.webhook && "An autonomous agent needs a schedule or a webhook.",
    memoryScopes: unshared
      ? `It has no ${unshared} yet. Choose one under Basic Info.`
      : !scopes.length && "Choose at least one.",
    mcpIds: draft.mcpIds?.length === 0 && draft.connectorIds?.length === 0 && "Choose at least one.",
    permissions: draft.permissions?.length === 0 && "Tick at least one tool.",
    autonomyLevel: !draft.autonomyLevel && "Choose how much it may do by itself.",
  };
}
