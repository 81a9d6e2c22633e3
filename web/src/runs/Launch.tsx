import { NativeSelect, Textarea } from "@mantine/core";
import { randomId, useDebouncedValue } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { useNavigate } from "react-router";
import { useKeptForm } from "../agents/KeptForm";
import { ModelField } from "../agents/ModelField";
import { type Agent, useAgents } from "../agents/queries";
import { canRun } from "../agents/words";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { choicesOf, useLibrary } from "../library/queries";
import { Ask } from "../ui/Ask";
import { Callout } from "../ui/Callout";
import { Loading } from "../ui/Loaded";
import { dollars } from "../values/format";
import { reveal } from "../values/hidden";

type Values = Partial<Record<"who" | "task" | "workspaceId" | "model", string | null>>;

/** A task for a saved agent or a persona. It cannot be started until its estimate is showing. */
export function Launch({ agent: given, onClose }: { agent?: Agent; onClose: () => void }) {
  const navigate = useNavigate();
  const { form, forget, notice } = useKeptForm<Values>(`run ${given?.id ?? ""}`, { who: given?.id });
  const { values, set, text } = form;
  // With it, pressing again after an answer was lost finds the first run.
  const [key] = useState(() => randomId(`${Date.now()}-`));
  const listed = useAgents({ hosting: "hosted", limit: 500 });
  const agents = given ? [given] : listed.agents.filter(canRun);
  const personas = useLibrary("personas").data ?? [];
  const agent = agents.find(({ id }) => id === values.who);
  const persona = personas.find(({ id }) => id === values.who);

  const body = { ...values, who: undefined, agentId: agent?.id, personaId: persona?.id };
  const [asked] = useDebouncedValue(JSON.stringify(body), 300);
  const ready = !!(agent ?? (persona && (persona.model ?? values.model)));
  const current = asked === JSON.stringify(body);
  const estimate = useQuery({
    queryKey: ["estimate", asked],
    queryFn: ({ signal }) => answer(api.POST("/v1/runs/estimate", { body, signal })),
    enabled: ready && current,
    // While only the task is being typed, the last estimate keeps its place.
    placeholderData: (last) => last,
    gcTime: 0,
  });

  // A persona's own agent may have been put in several workspaces since it was made.
  const runner = agent ?? agents.find(({ id }) => persona && id === estimate.data?.agentId);
  const workspaces = useLibrary("workspaces").data?.filter(({ id }) => runner?.workspaceIds.includes(id));

  async function start() {
    const run = await answer(api.POST("/v1/runs", { body, params: { header: { "idempotency-key": key } } }));
    forget();
    await navigate(`/agents/runs/${run.id}`);
  }

  const groups = [
    { group: "Agents", items: choicesOf(agents) },
    { group: "Personas", items: choicesOf(personas) },
  ].filter(({ items }) => items.length);
  return (
    <Ask
      size="lg"
      title={given ? `Run ${reveal(given.name)}` : "Quick launch"}
      verb="Start run"
      disabled={!ready || !current || !estimate.data || estimate.isPlaceholderData}
      act={start}
      onClose={onClose}
    >
      {notice}
      {!given && (
        <NativeSelect
          label="Who does it"
          description={persona ? "It runs as a guided agent of your own, with the persona's tools." : undefined}
          error={listed.query.error?.message}
          data-autofocus
          data={[{ value: "", label: groups.length ? "Choose one" : "No agent or persona can be run yet" }, ...groups]}
          value={values.who ?? ""}
          onChange={({ target }) => set({ who: target.value, workspaceId: null, model: null })}
        />
      )}
      {persona && !persona.model && <ModelField required {...text("model")} />}
      {runner && runner.workspaceIds.length > 1 && (
        <NativeSelect
          label="Workspace"
          required
          data={[{ value: "", label: "Choose one" }, ...choicesOf(workspaces)]}
          {...text("workspaceId")}
        />
      )}
      <Textarea
        label="Task"
        placeholder={persona ? undefined : "Work on your goal."}
        required={!!persona}
        rows={4}
        data-autofocus
        {...text("task")}
      />
      <div role="status" aria-label="Estimate">
        {ready &&
          (estimate.data ? (
            <Estimate of={estimate.data} />
          ) : estimate.error ? (
            <Callout tone="bad" title="There is no estimate, so it cannot start" text={estimate.error.message} />
          ) : (
            <Loading what="the estimate" />
          ))}
      </div>
    </Ask>
  );
}

function Estimate({ of: { model, low, high, limit, basis } }: { of: Schemas["Estimate"] }) {
  if (low === null || high === null) return <Callout tone="warn" title="Its cost cannot be estimated" text={basis} />;
  if (!model) return <Callout tone="info" title="It costs nothing" text={basis} />;
  const range = [...new Set([low, high].map(dollars))].join(" to ");
  return (
    <Callout tone="info" title={`About ${range}`} text={`${basis} It stops once it has spent ${dollars(limit)}.`} />
  );
}
