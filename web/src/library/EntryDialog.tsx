import { Button, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Plus } from "lucide-react";
import { useState } from "react";
import { settingsOf } from "../agents/builder/draft";
import { ModelField } from "../agents/ModelField";
import { useAgents } from "../agents/queries";
import { PermissionsField, ServersField } from "../agents/ToolFields";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { type Form, useForm } from "../ui/form";
import { choicesOf, saveEntry } from "./queries";
import { type Entries, type Shelf, SHELVES } from "./shelves";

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
  const form = useForm(start);
  const { one } = SHELVES[shelf];
  const Fields = FIELDS[shelf];
  function save() {
    const body = Object.fromEntries(Object.entries(form.values).filter(([name]) => !STORED.includes(name)));
    return saveEntry(shelf, { ...body, name: form.values.name ?? "" }, start.id).then(onSaved);
  }
  return (
    <Ask
      size="lg"
      title={`${start.id ? "Edit the" : "New"} ${one}`}
      verb={start.id ? "Save" : `Create ${one}`}
      act={save}
      onClose={onClose}
    >
      <TextInput label="Name" required maxLength={256} data-autofocus {...form.text("name")} />
      <TextInput label="Description" placeholder="Optional" {...form.text("description")} />
      <Fields form={form} />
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
  return (
    <Textarea
      label="Members"
      description="The names that they sign in with, one on each line."
      rows={4}
      defaultValue={values.members?.join("\n")}
      onChange={({ target }) => set({ members: target.value.split(/[\n,;]/).flatMap((name) => name.trim() || []) })}
    />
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
      required={!has}
      data={[{ value: "", label: has ? "As they are" : "Choose an agent" }, ...choicesOf(agents)]}
      onChange={({ target }) => copy(target.value)}
    />
  );
}

const FIELDS = { workspaces: Members, teams: Members, personas: Persona, skills: Skill, templates: Template };
