/** What people call an agent's settings and states. */
import type { Schemas } from "../api/types";
import type { Tone } from "../ui/Tag";
import type { Agent } from "./queries";

export const STATUSES: Record<Agent["status"] | Schemas["RunState"], [string, Tone]> = {
  draft: ["Draft", "plain"],
  idle: ["Idle", "plain"],
  running: ["Running", "info"],
  waiting_for_approval: ["Waiting for approval", "info"],
  paused: ["Paused", "warn"],
  failed: ["Failed", "bad"],
  completed: ["Completed", "good"],
  stopped: ["Stopped", "plain"],
  archived: ["Archived", "plain"],
};

export const OBSTACLES: Record<NonNullable<Agent["obstacle"]>, string> = {
  no_token: "No token",
  run_paused: "Run paused",
  stopped: "Stopped",
};

export const TYPES: Record<Schemas["AgentType"], [string, string]> = {
  personal: ["Personal", "It works for you."],
  workspace: ["Workspace", "The members of its workspaces can use it."],
  team: ["Team", "The members of its team can use it."],
  autonomous: ["Autonomous", "A schedule or a webhook starts it."],
};

export const AUTONOMY: Record<Schemas["Autonomy"], [string, string]> = {
  manual: ["Manual", "Every change waits for a person."],
  guided: ["Guided", "Only tier 1 changes, the least risky, run by themselves."],
  medium: ["Medium", "A change runs by itself if the agent is as confident as the policy and its playbook both ask."],
  high: ["High", "Its playbook may lower the confidence needed, and it may use standing approvals."],
};

export const SCOPES: Record<Schemas["Scope"], [string, string]> = {
  personal: ["Personal", "Its own notes."],
  workspace: ["Workspace", "Notes shared within its workspaces."],
  team: ["Team", "Notes shared within its team."],
  organization: ["Organization", "Notes shared with everyone."],
};

export const TRIGGERS: Record<Schemas["Trigger"], string> = {
  person: "a person",
  schedule: "its schedule",
  webhook: "its webhook",
};

export const runsOn = ({ hosting, model }: Pick<Schemas["AgentChange"], "hosting" | "model">): string =>
  hosting === "hosted" ? (model ?? "Built-in rules, no model") : "External";

export const isEnabled = ({ status }: Agent): boolean => !["draft", "paused", "archived"].includes(status);

export const canRun = (agent: Agent): boolean => agent.hosting === "hosted" && agent.canUse && isEnabled(agent);
