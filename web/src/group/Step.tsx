import { Button, Group } from "@mantine/core";
import { useState } from "react";
import { Link, useLocation } from "react-router";
import { Choice } from "../action/Choice";
import { send } from "../action/commands";
import { LostSession } from "../action/LostSession";
import { readable } from "../action/messages";
import { Standing } from "../action/Standing";
import { gist, headline, quote, withoutLostSession } from "../action/words";
import { refresh } from "../api/cache";
import type { Action } from "../api/types";
import { TalkWarnings } from "../conversations/Overheard";
import { Meta } from "../proposal/Meta";
import { Proposal } from "../proposal/Proposal";
import { Question } from "../question/Question";
import { ChangeWarning } from "../reads/Changes";
import { Guard } from "../reads/Guard";
import { useReads } from "../reads/useReads";
import { useBar } from "../review/colleagues";
import { Contexts } from "../review/Contexts";
import { Comments } from "../review/Teamwork";
import { Votes } from "../review/Votes";
import { useHasDraft } from "../ui/drafts";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { exactly } from "../values/format";
import { Rejecting } from "./Rejecting";
import { isWaiting, stepsKey } from "./steps";

interface Props {
  step: Action;
  number: number;
  /** It came or changed after the card opened. */
  fresh: boolean;
  held: boolean;
  /** Its reads are loaded, and its record is checked. */
  checked: boolean;
  approve?: () => void;
  /** The reviewer rejected it, or answered its question. */
  onActed: (step: Action) => void;
}

export function Step({ step, number, fresh, held, checked, approve, onActed }: Props) {
  const { search } = useLocation();
  const barred = useBar()(step);
  const [rejecting, setRejecting] = useState(false);
  const hasEdit = useHasDraft(`${step.id} edit`);
  const waiting = isWaiting(step);
  const reads = useReads(step, waiting && checked);
  const { threshold } = step.reason;

  async function reject(note: string | undefined) {
    const change = { status: "rejected" as const, revision: step.revision, note };
    onActed(await send(step.id, { do: "decide", change }));
    await refresh(stepsKey(step.groupKey));
  }

  return (
    <li aria-label={`Step ${number}`} data-waiting={waiting || undefined}>
      <span className="step-number" aria-hidden>
        {number}
      </span>
      <div className="tags">
        <h3>
          <Plain>{headline(step)}</Plain>
        </h3>
        <Standing action={step} />
        {fresh && <Tag tone="warn">New or changed</Tag>}
        {step.decideAlone && <Tag tone="warn">Decide by itself</Tag>}
        {waiting && step.reason.code === "protected" && <Tag tone="warn">Touches a protected place</Tag>}
        {step.originalArguments && <Tag>Edited</Tag>}
        {waiting && hasEdit && <Tag tone="warn">Open it to send your unsaved edit</Tag>}
        <Link to={{ pathname: `/inbox/${step.id}`, search, hash: "step" }} aria-label={`Open step ${number}`}>
          Open
        </Link>
      </div>
      <Question action={step} onAnswered={onActed} />
      <LostSession action={step} />
      {waiting ? (
        <>
          <div className="small">
            <span className="faint">Why it stopped: </span>
            <Plain>{withoutLostSession(step)}</Plain>
            {!!threshold && ` ${exactly(step.confidence)} confident, ${exactly(threshold)} needed.`}
            {step.reasoning && (
              <div className="reasoning" tabIndex={step.reasoning.length > 200 ? 0 : undefined}>
                <span className="faint">The agent says: </span>
                <Plain>{step.reasoning}</Plain>
              </div>
            )}
          </div>
          {step.conversationId && <TalkWarnings action={step} conversationId={step.conversationId} />}
          <Votes action={step} />
          <ChangeWarning action={step} view={reads.view}>
            Approve this step anyway only if it is still right.
          </ChangeWarning>
          <Proposal action={step} reads={reads.view} />
          <Meta action={step} />
          {checked ? (
            <Guard action={step} reads={reads} />
          ) : (
            <div className="faint small">Open this step to see whether its record has changed.</div>
          )}
          <Contexts action={step} />
          {checked && <Comments id={step.id} />}
          {barred ? (
            <div className="small">
              <Plain>{barred}</Plain>
            </div>
          ) : (
            <Group gap="xs">
              {approve && (
                <Choice size="xs" disabled={held || step.missing.length > 0} onChoose={approve}>
                  Approve step {number}
                  {reads.against && " anyway"}
                </Choice>
              )}
              <Button size="xs" variant="default" onClick={() => setRejecting(true)}>
                Reject step {number}
              </Button>
            </Group>
          )}
        </>
      ) : (
        <div className="faint small">
          <Plain>
            {[gist(step), step.held ?? readable(step.error ?? ""), ...step.notes.map(quote)]
              .filter(Boolean)
              .join(" · ")}
          </Plain>
        </div>
      )}
      {rejecting && (
        <Rejecting
          title={`Reject step ${number}?`}
          draft={`${step.id} reason`}
          reject={reject}
          onClose={() => setRejecting(false)}
        />
      )}
    </li>
  );
}
