import { Button, Group, Stack, Title } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useLayoutEffect, useRef, useState } from "react";
import { useBlocker, useNavigate } from "react-router";
import { answer, api } from "../../api/client";
import type { Schemas } from "../../api/types";
import { useAddress } from "../../ui/address";
import { Ask } from "../../ui/Ask";
import { formOf } from "../../ui/form";
import { Plain } from "../../ui/Plain";
import { Refusal } from "../../ui/Refusal";
import { useKept } from "../kept";
import { type Agent, changeAgent, rememberAgent } from "../queries";
import { applicable, changesTo, type Draft, problemsOf } from "./draft";
import { ReviewChanges, ReviewDraft } from "./Review";
import { BasicInfo, Capabilities, MemoryAndTools, Permissions } from "./steps";

const STEPS = [
  { name: "Basic Info", Fields: BasicInfo, checks: ["name", "goal", "workspaceIds", "teamId"] },
  { name: "Capabilities", Fields: Capabilities, checks: ["hosting", "model", "schedule"] },
  { name: "Memory & Tools", Fields: MemoryAndTools, checks: ["memoryScopes", "mcpIds"] },
  { name: "Permissions", Fields: Permissions, checks: ["autonomyLevel", "permissions"] },
  { name: "Review & Create", Fields: undefined, checks: [] },
] as const;
const NUMBERS = STEPS.map((_, index) => String(index + 1));
const REVIEW = STEPS.length - 1;
const EVERY_CHECK = STEPS.flatMap((step) => step.checks);
const SAVED = { saved: true };

interface Props {
  agent?: Agent;
  /** The template that a new agent starts from. */
  templateId?: string;
  start: Draft;
}

interface Way {
  to?: number;
  enable?: boolean;
  /** Go there even if the draft is refused, as the field at fault may be there. */
  anyway?: boolean;
}

/** A draft is saved whenever a step is left. An enabled agent changes only at the end, since its changes act at once. */
export function Builder({ agent, templateId, start }: Props) {
  const navigate = useNavigate();
  const address = useAddress();
  const [saved, setSaved] = useState(start);
  const [edits, keep] = useKept<Draft>(`agent ${agent?.id ?? templateId ?? ""}`);
  const form = formOf({ ...saved, ...edits }, (changes) => keep(changesTo(saved, { ...saved, ...edits, ...changes })));
  const [checked, setChecked] = useState<readonly (keyof Draft)[]>([]);
  const live = !!agent && agent.status !== "draft";
  const wanted = applicable(form.values);
  const changes = changesTo(applicable(saved), wanted) as Schemas["AgentChange"];
  const unsaved = Object.keys(changes).length > 0;
  // The review of a draft shows what is stored, so it must be all that was typed.
  const reviewable = live || (!!agent && !unsaved);
  const index = Math.min(Number(address.choice("step", NUMBERS) ?? 1) - 1, reviewable ? REVIEW : REVIEW - 1);
  const { name, Fields, checks } = STEPS[index]!;

  // An agent that came with a token has no goal or memory, and need not be given them to be narrowed.
  const [all, had] = [problemsOf(wanted), live ? problemsOf(saved) : {}];
  const wrong = (fields: readonly (keyof Draft)[]) => fields.filter((field) => all[field] && !had[field]);
  const problems = Object.fromEntries(wrong(checked).map((field) => [field, all[field]]));

  const { mutate, error, isPending } = useMutation({
    async mutationFn({ to, enable }: Way) {
      let stored = agent;
      if (!stored) {
        const body = { ...wanted, name: wanted.name ?? "", status: "draft" as const };
        stored = rememberAgent(await answer(api.POST("/v1/agents", { body })));
      } else if (enable || (unsaved && (!live || to === undefined))) {
        await changeAgent(stored.id, { ...changes, ...(enable && { status: "idle" }) });
        setSaved(wanted);
        keep(changesTo(wanted, form.values));
      }
      return to === undefined ? `/agents/${stored.id}` : `/agents/build/${stored.id}?step=${to + 1}`;
    },
  });
  const show = (step: number) => address.set({ step: String(step + 1) });
  function leave(fields: readonly (keyof Draft)[], way: Way) {
    setChecked(fields);
    const unfinished = document.querySelector<HTMLElement>(".builder [data-unfinished]");
    if (unfinished) return unfinished.focus();
    const [fault] = wrong(fields);
    if (fault) return show(STEPS.findIndex((step) => step.checks.some((field) => field === fault)));
    mutate(way, {
      onSuccess(path) {
        const arrived = navigate(path, { state: SAVED, replace: !agent });
        if (!agent || way.to === undefined) void Promise.resolve(arrived).then(() => keep({}));
      },
      onError: () => way.anyway && way.to !== REVIEW && show(way.to!),
    });
  }

  const blocker = useBlocker(
    ({ currentLocation: from, nextLocation: to, historyAction }) =>
      unsaved && to.pathname !== from.pathname && (!to.state || String(historyAction) === "POP"),
  );
  const heading = useRef<HTMLHeadingElement>(null);
  // As the step is drawn, since any later it could take the focus from a field.
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.closest("main")?.scrollTo(0, 0);
  }, [index]);
  useEffect(() => {
    document.querySelector(".builder .mantine-InputWrapper-error")?.scrollIntoView({ block: "center" });
  }, [checked]);

  const last = live ? "Review & Save" : STEPS[4].name;
  return (
    <>
      <Title order={1}>{live ? <Plain>{`Edit ${agent.name}`}</Plain> : "New agent"}</Title>
      <nav aria-label="Steps">
        <ol className="steps">
          {STEPS.map((step, to) => (
            <li key={step.name}>
              <button
                type="button"
                aria-current={to === index ? "step" : undefined}
                data-done={(step.Fields && to < index && !wrong(step.checks).length) || undefined}
                disabled={isPending}
                onClick={() => leave(["name"], { to, anyway: true })}
              >
                <span className="step-number">{to + 1}</span> <span>{step.Fields ? step.name : last}</span>
              </button>
            </li>
          ))}
        </ol>
      </nav>
      <form
        className="panel"
        data-unsaved={unsaved || undefined}
        onSubmit={(event) => {
          event.preventDefault();
          if (Fields) leave(["name", ...checks], { to: index + 1 });
          else leave(EVERY_CHECK, { enable: !live });
        }}
      >
        <Stack>
          <Title order={2} ref={heading} tabIndex={-1}>
            {Fields ? name : last}
          </Title>
          {Fields && <Fields form={form} problems={problems} live={live} />}
          <Refusal error={error} />
          {Fields ? (
            <Group gap="xs" justify="flex-end" className="builder-foot">
              {!live && (
                <Button variant="subtle" mr="auto" disabled={isPending} onClick={() => leave(["name"], {})}>
                  Save draft and close
                </Button>
              )}
              {index > 0 && (
                <Button
                  variant="default"
                  disabled={isPending}
                  onClick={() => leave(["name"], { to: index - 1, anyway: true })}
                >
                  Back
                </Button>
              )}
              <Button type="submit" loading={isPending}>
                Continue
              </Button>
            </Group>
          ) : live ? (
            <ReviewChanges agent={agent} before={applicable(saved)} after={wanted} unsaved={unsaved} busy={isPending} />
          ) : (
            <ReviewDraft agent={agent!} busy={isPending} />
          )}
        </Stack>
      </form>
      {blocker.state === "blocked" && (
        <Ask
          danger
          title="Leave without saving?"
          verb="Leave"
          act={() => Promise.resolve(keep({})).then(blocker.proceed)}
          onClose={blocker.reset}
        >
          What you have changed here will be lost.
        </Ask>
      )}
    </>
  );
}
