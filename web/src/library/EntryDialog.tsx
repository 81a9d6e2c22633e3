import { Button, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus } from "lucide-react";
import { useState } from "react";
import { settingsOf } from "../agents/builder/draft";
import { useKeptForm } from "../agents/KeptForm";
import { ModelField } from "../agents/ModelField";
import { useAgents } from "../agents/queries";
import { PermissionsField, ServersField } from "../agents/ToolFields";
import { useColleagues } from "../review/colleagues";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { Callout } from "../ui/Callout";
import type { Form } from "../ui/form";
import { Plain } from "../ui/Plain";
import { choicesOf, saveEntry, useUses } from "./queries";
import { type Entries, type Shelf, SHELVES } from "./shelves";
import { UseList } from "./Uses";

type Values = Partial<Entries["workspaces"] & Entries["personas"] & Entries["skills"] & Entries["templates"]>;

interface Props {
  shelf: Shelf;
  /** With an id, that entry is replaced. */
  start?: Values;
  onSaved?: (id: string) => void;
  onClose: () => void;
}

const STORED = ["id", "createdBy", "createdAt", "updatedAt"];

export function EntryDialog({ shelf, start = {}, onSaved, onClose }: Props) {
  const { form, forget, notice, restored } = useKeptForm(`${shelf} ${start.id ?? start.name ?? ""}`, start);
  const uses = useUses(shelf, start.id).data?.items ?? [];
  const renamed = form.values.name?.trim().toLowerCase() !== start.name?.toLowerCase();
  const { one } = SHELVES[shelf];
  const Fields = FIELDS[shelf];
  async function save() {
    const body = Object.fromEntries(Object.entries(form.values).filter(([name]) => !STORED.includes(name)));
    const id = await saveEntry(shelf, { ...body, name: form.values.name ?? "" }, start.id);
    forget();
    onSaved?.(id);
  }
  return (
    <Ask
      size="lg"
      title={`${start.id ? "Edit the" : "New"} ${one}`}
      verb={start.id ? "Save" : `Create ${one}`}
      act={save}
      onClose={onClose}
    >
      {notice}
      <TextInput label="Name" required maxLength={256} data-autofocus {...form.text("name")} />
      <TextInput label="Description" placeholder="Optional" {...form.text("description")} />
      <Fields key={String(restored)} form={form} />
      <UseList title="A change applies at once to" uses={uses.filter(({ kind }) => kind !== "policy")} />
      {renamed && uses.some(({ kind }) => kind === "policy") && (
        <Callout tone="warn" title="The policy knows this team by its name">
          <UseList
            title="The new name must first stand beside the old one in"
            uses={uses.filter(({ kind }) => kind === "policy")}
          />
        </Callout>
      )}
    </Ask>
  );
}

/** Makes an entry without leaving the form that needs it. */
export function AddEntry({ shelf, onSaved }: Pick<Props, "shelf" | "onSaved">) {
  const [open, dialog] = useDisclosure();
  const { role } = useSession();
  if (SHELVES[shelf].forAdmins && role !== "admin") return null;
  return (
    <>
      <Button variant="subtle" size="compact-sm" mt={4} leftSection={<Plus size={14} />} onClick={dialog.open}>
        New {SHELVES[shelf].one}
      </Button>
      {open && <EntryDialog shelf={shelf} onSaved={onSaved} onClose={dialog.close} />}
    </>
  );
}

function Members({ form: { values, set } }: { form: Form<Values> }) {
  const known = useColleagues().data?.people.map((name) => name.toLowerCase());
  const strangers = values.members?.filter((name) => known && !known.includes(name.toLowerCase())) ?? [];
  return (
    <div>
      <Textarea
        label="Members"
        description="The names that they sign in with, one on each line, in any letter case."
        rows={4}
        defaultValue={values.members?.join("\n")}
        onChange={({ target }) => set({ members: target.value.split(/[\n,;]/).flatMap((name) => name.trim() || []) })}
      />
      <div className="faint small" role="status" aria-label="Unknown members">
        {strangers.length > 0 && (
          <Plain>{`Nobody has signed in as ${strangers.join(", ")} yet. Check the spelling, unless they are still to join.`}</Plain>
        )}
      </div>
    </div>
  );
}

function Persona({ form: { values, set, text } }: { form: Form<Values> }) {
  const { mcpIds = [], connectorIds = [], permissions = null } = values;
  const field = { tools: { mcpIds, connectorIds, permissions }, onChange: (tools: object) => set(tools) };
  return (
    <>
      <Textarea label="Prompt" description="Who it is and how it works." required rows={4} {...text("prompt")} />
      <ModelField {...text("model")} />
      <ServersField {...field} />
      <PermissionsField {...field} />
    </>
  );
}

const Skill = ({ form }: { form: Form<Values> }) => (
  <Textarea label="Instructions" required rows={8} {...form.text("instructions")} />
);

function Template({ form: { values, set } }: { form: Form<Values> }) {
  const { agents } = useAgents({ limit: 500 });
  const [has] = useState(!!values.agent);
  function copy(id: string) {
    const agent = agents.find((one) => one.id === id);
    if (agent) set({ agent: settingsOf(agent), playbook: agent.playbook });
  }
  return (
    <NativeSelect
      label="Settings of"
      description="They are copied as they are now. A draft will do."
      required={!values.agent}
      data={[{ value: "", label: has ? "As they are" : "Choose an agent" }, ...choicesOf(agents)]}
      onChange={({ target }) => copy(target.value)}
    />
  );
}

const FIELDS = { workspaces: Members, teams: Members, personas: Persona, skills: Skill, templates: Template };
