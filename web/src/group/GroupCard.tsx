import { Button, Group, Text } from "@mantine/core";
import { useMutation, useQueries } from "@tanstack/react-query";
import { Bot, Clock, Hourglass, ListOrdered } from "lucide-react";
import { useRef, useState } from "react";
import { Choice } from "../action/Choice";
import { send } from "../action/commands";
import { Fact, Name } from "../action/Fact";
import { useOpeningFocus } from "../action/useOpeningFocus";
import { WouldHold } from "../action/WouldHold";
import { useSettled } from "../action/useSettled";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { refreshLists } from "../api/live";
import type { Action } from "../api/types";
import { checkKey, isCall, MOST_CHECKED, storedReads } from "../reads/useReads";
import { useBar } from "../review/colleagues";
import { useSession } from "../session/session";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { plural } from "../values/format";
import "./group.css";
import { Step } from "./Step";
import { isWaiting, stepsKey } from "./steps";
import { GroupTeamwork, WholeGroup } from "./WholeGroup";

interface Props {
  steps: Action[];
  /** The reviewer decided something. `finished` says that no step is left for them. */
  onActed: (action: Action, finished: boolean) => void;
}

/** A group that a program has named with an id has no name worth showing. */
const isId = (name: string) => /[\da-f]{8}(-?[\da-f]{4}){3}-?[\da-f]{12}/i.test(name);

const revisionsOf = (steps: Action[]) => new Map(steps.filter(isWaiting).map(({ id, revision }) => [id, revision]));

/** A group's steps in order. An approval names the steps and revisions that the reviewer has been shown, and no others. */
export function GroupCard({ steps, onActed }: Props) {
  const first = steps[0]!;
  const { name } = useSession();
  const barred = useBar();
  const [seen, setSeen] = useState(() => revisionsOf(steps));
  const unseen = steps.filter((step) => isWaiting(step) && seen.get(step.id) !== step.revision);
  const waiting = steps.filter(isWaiting);
  const checked = waiting.slice(0, MOST_CHECKED);
  const reads = useQueries({ queries: checked.map((step) => ({ ...storedReads(step.id), enabled: isCall(step) })) });
  const against = (step: Action) => reads[checked.indexOf(step)]?.data?.state ?? undefined;
  const isAlone = (step: Action) => step.decideAlone || !!against(step);
  const decidable = waiting.filter((step) => !barred(step));
  // Accepting a changed record starts the count of approvals again, so an earlier one is no bar.
  const mine = decidable.filter((step) => !step.approvedBy.includes(name) || against(step));
  const together = mine.filter((step) => !isAlone(step));
  const alone = mine.filter(isAlone);
  // A step that is decided folds up, and the buttons of the next one may then be under the pointer.
  const settled = useSettled(mine.map((step) => `${step.id} ${seen.get(step.id)} ${against(step)}`).join());

  const { mutate, error, isPending } = useMutation({
    mutationFn: async ({ these }: { these: Action[]; last: boolean }) => {
      const shown = these.map(({ id, revision }) => ({ id, revision }));
      const [step] = these;
      if (step && isAlone(step)) {
        const change = { status: "approved" as const, revision: step.revision, against: against(step) };
        return [await send(step.id, { do: "decide", change })];
      }
      const params = { path: { id: first.groupKey! } };
      return (await answer(api.POST("/v1/groups/{id}/approve", { params, body: { steps: shown } }))).items;
    },
    // The step to report is the first that did not simply run.
    onSuccess(items, { last }) {
      const troubled = items.find((step) => step.needsAttention);
      onActed(troubled ?? items.at(-1)!, last && !troubled);
    },
    onError(_, { these: [step] }) {
      if (step && against(step)) void refresh(checkKey(step.id));
    },
    async onSettled() {
      void refreshLists();
      await refresh(stepsKey(first.groupKey));
    },
  });
  const approve = (these: Action[]) => mutate({ these, last: these.length === mine.length });
  const held = unseen.length > 0 || !settled || isPending;
  const [expiry] = waiting.flatMap((step) => step.expiresAt ?? []).sort();
  const card = useRef<HTMLElement>(null);
  useOpeningFocus(card);

  return (
    <article className="card" aria-label="Open item">
      <section ref={card} className="card-scroll" tabIndex={0} aria-label="Group">
        <div className="card-body">
          <header>
            <Group gap={6}>
              <h2 className="card-title">{plural(steps.length, "step")} that belong together</h2>
              {waiting.length > 0 && <Tag tone="info">{waiting.length} waiting</Tag>}
            </Group>
            <ul className="card-facts">
              <Fact icon={Bot}>
                Asked by <Name agentId={first.agentId}>{first.agent}</Name>
              </Fact>
              {!first.runId && !isId(first.groupId ?? "") && (
                <Fact icon={ListOrdered}>
                  Group <Plain>{first.groupId ?? ""}</Plain>
                </Fact>
              )}
              <Fact icon={Clock}>
                <When at={first.createdAt} />
              </Fact>
              {expiry && (
                <Fact icon={Hourglass}>
                  Expires <When at={expiry} />
                </Fact>
              )}
            </ul>
          </header>
          <Text size="sm" c="dimmed">
            They run in this order. If one does not run, nothing after it runs until a person has been asked again.
          </Text>
          {waiting[0] && <WouldHold action={waiting[0]} />}
          <ol className="group-steps" aria-label="Steps">
            {steps.map((step, index) => (
              <Step
                key={step.id}
                step={step}
                number={index + 1}
                fresh={unseen.includes(step)}
                held={held}
                checked={checked.includes(step)}
                approve={mine.includes(step) ? () => approve([step]) : undefined}
                onActed={(after) => onActed(after, false)}
              />
            ))}
          </ol>
          {decidable[0] && <GroupTeamwork steps={decidable} />}
        </div>
      </section>
      <footer className="card-foot" data-settling={(!settled && !unseen.length) || undefined}>
        <Refusal error={error} />
        {unseen.length > 0 && (
          <Callout tone="warn" urgent title="The group changed while you had it open">
            <div>
              New or changed, and marked above: step {unseen.map((step) => steps.indexOf(step) + 1).join(", ")}.
            </div>
            <Button variant="default" w="fit-content" onClick={() => setSeen(revisionsOf(steps))}>
              I have read {unseen.length === 1 ? "it" : "them"}
            </Button>
          </Callout>
        )}
        {decidable[0] && (
          <Group gap="xs">
            {together.length > 0 && (
              <Choice
                main
                hotkey="a"
                disabled={held && !isPending}
                loading={isPending}
                onChoose={() => approve(together)}
              >
                Approve {plural(together.length, "step")}
              </Choice>
            )}
            <WholeGroup
              steps={decidable}
              number={steps.indexOf(decidable[0]) + 1}
              disabled={held}
              onRejected={(last) => onActed(last, true)}
            />
            {alone.length > 0 && (
              <Text size="sm">
                Read the warning and decide one at a time: step{" "}
                {alone.map((step) => steps.indexOf(step) + 1).join(", ")}.
              </Text>
            )}
          </Group>
        )}
      </footer>
    </article>
  );
}
