/** The things that agents refer to, by their route. */
import { Drama, FolderKanban, LayoutTemplate, type LucideIcon, Sparkles, Users } from "lucide-react";
import type { Schemas } from "../api/types";

export interface Entries {
  workspaces: Schemas["WorkspaceView"];
  teams: Schemas["TeamView"];
  personas: Schemas["PersonaView"];
  skills: Schemas["SkillView"];
  templates: Schemas["TemplateView"];
}

export type Shelf = keyof Entries;
export type Entry = Entries[Shelf];

export const SHELVES: Record<Shelf, { one: string; about: string; icon: LucideIcon; forAdmins?: true }> = {
  workspaces: { one: "workspace", about: "A piece of work whose members share agents and notes.", icon: FolderKanban },
  teams: { one: "team", about: "People who share agents and notes.", icon: Users, forAdmins: true },
  personas: { one: "persona", about: "A way of working: a prompt, and the tools to start with.", icon: Drama },
  skills: { one: "skill", about: "Instructions that several agents can be given.", icon: Sparkles },
  templates: { one: "template", about: "Settings to start a new agent from.", icon: LayoutTemplate },
};

export const SHELF_NAMES = Object.keys(SHELVES) as Shelf[];
