import { Checkbox, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useState } from "react";
import { usePolicy } from "../../api/queries";
import { AddEntry } from "../../library/EntryDialog";
import { choicesOf, useLibrary } from "../../library/queries";
import { useSession } from "../../session/session";
import type { Form } from "../../ui/form";
import { NumberField } from "../../ui/NumberField";
import { OneOf, optionsOf, SomeOf } from "../../ui/Options";
import { ModelField } from "../ModelField";
import { useOptions } from "../queries";
import { PermissionsField, ServersField } from "../ToolFields";
import { serversOf } from "../tools";
import { AUTONOMY, SCOPES, TYPES } from "../words";
import { type Draft, type Problems, withWorkspaces } from "./draft";
import { Triggers } from "./Triggers";

export interface StepProps {
  form: Form<Draft>;
  problems: Problems;
  /** It has been enabled, so it is no longer a draft. */
  live: boolean;
}

const NONE = { value: "", label: "None" };
const named = (entries: { id: string; name: string; description: string | null }[] = []) =>
  entries.map(({ id, name, description }) => ({ value: id, label: name, about: description }));

export function BasicInfo({ form: { values, set, text }, problems }: StepProps) {
  const workspaces = useLibrary("workspaces").data;
  const teams = useLibrary("teams").data;
  return (
    <>
      <div className="name-and-avatar">
        <TextInput label="Name" maxLength={256} error={problems.name} {...text("name")} />
        <TextInput label="Avatar" placeholder="Emoji" maxLength={16} {...text("avatar")} />
      </div>
      <Textarea
        label="Goal"
        description="What it is for. A hosted agent is told this at the start of every run."
        rows={3}
        error={problems.goal}
        {...text("goal")}
      />
      <Textarea label="Description" description="For colleagues. Optional." rows={2} {...text("description")} />
      <OneOf label="Type" options={optionsOf(TYPES)} value={values.type} onChange={(type) => set({ type })} />
      <SomeOf
        label="Workspaces"
        error={problems.workspaceIds}
        options={named(workspaces)}
        value={values.workspaceIds}
        onChange={(ids) => set(withWorkspaces(values, ids))}
      >
        <AddEntry shelf="workspaces" onSaved={(id) => set(withWorkspaces(values, [...values.workspaceIds, id]))} />
      </SomeOf>
      <div>
        <NativeSelect label="Team" data={[NONE, ...choicesOf(teams)]} error={problems.teamId} {...text("teamId")} />
        <AddEntry shelf="teams" onSaved={(teamId) => set({ teamId })} />
      </div>
    </>
  );
}

export function Capabilities(props: StepProps) {
  const { form, problems, live } = props;
  const { values, set, text } = form;
  const personas = useLibrary("personas").data;
  const skills = useLibrary("skills").data;
  const scripts = useOptions().data?.scripts ?? [];
  // Built-in rules come with a template, and the field stays while they are being taken away.
  const [hadScript] = useState(!!values.script);

  function takePersona(personaId: string) {
    const persona = personas?.find(({ id }) => id === personaId);
    if (!persona) return set({ personaId: null });
    const { mcpIds, connectorIds, permissions } = persona;
    const untooled = values.mcpIds !== null && !serversOf(values).length;
    set({
      personaId,
      model: values.model ?? persona.model,
      avatar: values.avatar ?? persona.avatar,
      ...(untooled && { mcpIds, connectorIds, permissions }),
    });
  }

  return (
    <>
      <OneOf
        label="Where it runs"
        description="This cannot change once it is enabled."
        error={problems.hosting}
        options={[
          { value: "hosted", label: "Hosted", about: "Sayso runs it on a model.", disabled: live },
          {
            value: "external",
            label: "External",
            about: "It runs elsewhere, and connects with a token.",
            disabled: live,
          },
        ]}
        value={values.hosting}
        onChange={(hosting) => set({ hosting })}
      />
      {values.hosting === "hosted" && (
        <>
          <NativeSelect
            label="Persona"
            description="Its way of working. A persona also fills in a model and tools that you have not chosen yet."
            data={[NONE, ...choicesOf(personas)]}
            value={values.personaId ?? ""}
            onChange={({ target }) => takePersona(target.value)}
          />
          <ModelField error={problems.model} {...text("model")} />
          {hadScript && (
            <NativeSelect
              label="Built-in rules"
              description="With no model, it follows these rules and not its task."
              data={[NONE, ...scripts]}
              {...text("script")}
            />
          )}
          <SomeOf
            label="Skills"
            description="Instructions that it is given in every run."
            options={named(skills)}
            value={values.skillIds}
            onChange={(skillIds) => set({ skillIds })}
          >
            <AddEntry shelf="skills" onSaved={(id) => set({ skillIds: [...values.skillIds, id] })} />
          </SomeOf>
          <Triggers {...props} />
        </>
      )}
    </>
  );
}

export function MemoryAndTools({ form: { values, set }, problems }: StepProps) {
  const isAdmin = useSession().role === "admin";
  return (
    <>
      <SomeOf
        label="Memory"
        description={`The notes that it can read and add to.${isAdmin ? "" : " The organization's need an admin's approval."}`}
        error={problems.memoryScopes}
        options={optionsOf(SCOPES)}
        value={values.memoryScopes}
        onChange={(memoryScopes) => set({ memoryScopes })}
      />
      <ServersField
        tools={values}
        onChange={set}
        error={problems.mcpIds}
        offerAll={isAdmin}
        external={values.hosting === "external"}
      />
    </>
  );
}

export function Permissions({ form: { values, set, text }, problems }: StepProps) {
  const isAdmin = useSession().role === "admin";
  const playbooks = usePolicy().data?.playbooks.map(({ name }) => name) ?? [];
  const choices = [...new Set([...playbooks, values.playbook ?? ""])].filter(Boolean);
  const limit = (name: keyof Draft["limits"]) => ({
    defaultValue: values.limits[name],
    onChange: (value: number) => set({ limits: { ...values.limits, [name]: value } }),
  });
  return (
    <>
      <OneOf
        label="Autonomy"
        description={`It can only tighten the policy.${isAdmin ? "" : " High needs an admin's approval."}`}
        error={problems.autonomyLevel}
        options={optionsOf(AUTONOMY)}
        value={values.autonomyLevel}
        onChange={(autonomyLevel) => set({ autonomyLevel })}
      />
      <Checkbox
        radius="sm"
        label="Shadow mode"
        description="A person approves every call, and the log keeps what the policy would have done."
        checked={values.shadow}
        onChange={({ target }) => set({ shadow: target.checked })}
      />
      {choices.length > 0 && (
        <NativeSelect
          label="Playbook"
          description="With one, it can make only that playbook's kinds of change."
          data={[NONE, ...choices]}
          {...text("playbook")}
        />
      )}
      <PermissionsField tools={values} onChange={set} error={problems.permissions} />
      {values.hosting === "hosted" && (
        <Checkbox
          radius="sm"
          label="Treat each run's calls as one group"
          description="They run in order, and after one does not run a person decides the rest."
          checked={values.groupRuns}
          onChange={({ target }) => set({ groupRuns: target.checked })}
        />
      )}
      {values.hosting === "hosted" && (
        <div className="columns">
          <NumberField label="Most turns in a run" whole {...limit("steps")} />
          <NumberField label="Most cost of a run, in US dollars" {...limit("cost")} />
          <NumberField label="Most tokens in a run" whole {...limit("tokens")} />
        </div>
      )}
    </>
  );
}
