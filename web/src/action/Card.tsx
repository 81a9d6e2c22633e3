import { Button, Group, Stack } from "@mantine/core";
import { lazy, Suspense, useDeferredValue, useEffect, useRef, useState } from "react";
import { useNavigate } from "react-router";
import type { Action, Change } from "../api/types";
import { HttpRequest } from "../conversations/HttpRequest";
import { Overheard, TalkWarnings } from "../conversations/Overheard";
import { Editor } from "../edit/Editor";
import { inPlainWords } from "../edit/faults";
import { isFinished } from "../edit/schema";
import { EditPreview } from "../local/Files";
import { Misfits } from "../policy/Misfits";
import { Edit } from "../proposal/Edit";
import { Meta } from "../proposal/Meta";
import { Proposal } from "../proposal/Proposal";
import { Value } from "../proposal/Value";
import { Question } from "../question/Question";
import { ChangeWarning } from "../reads/Changes";
import { Guard } from "../reads/Guard";
import { Sources } from "../reads/Sources";
import { useReads } from "../reads/useReads";
import { Contexts } from "../review/Contexts";
import { Teamwork } from "../review/Teamwork";
import { Undo } from "../review/Undo";
import { Votes } from "../review/Votes";
import { useSession } from "../session/session";
import { Callout } from "../ui/Callout";
import { dropDrafts, writeDraft } from "../ui/drafts";
import { Loading } from "../ui/Loaded";
import { Refusal } from "../ui/Refusal";
import { isObject, same } from "../values/json";
import "./card.css";
import { type Standing, useCommand } from "./commands";
import { Deciding } from "./Deciding";
import { Details } from "./Details";
import { FollowUp } from "./FollowUp";
import { Heading } from "./Heading";
import { LostSession } from "./LostSession";
import { Outcome, Result } from "./Outcome";
import { Removed } from "./Removed";
import { useEdit } from "./useEdit";
import { useOpeningFocus } from "./useOpeningFocus";
import { useSettled } from "./useSettled";
import { Why } from "./Why";
import { WouldHold } from "./WouldHold";

const Brief = lazy(() => import("../proposal/Brief"));

interface Props {
  action: Action;
  withHistory?: boolean;
  /** The reviewer did something, and this is how the action then stood. If `finished`, it needs no more of them. */
  onActed?: (action: Action, finished: boolean) => void;
}

/** Give it `key={action.id}`: what the reviewer has seen and typed belongs to one action. */
export function Card({ action, withHistory, onActed }: Props) {
  const { name } = useSession();
  const navigate = useNavigate();
  const { seen, draft, setDraft, look: read, carryOver } = useEdit(action);
  const [needsAnotherLook, setNeedsAnotherLook] = useState(false);
  const card = useRef<HTMLElement>(null);
  const reads = useReads(action);
  const { against } = reads;

  function look(at: Action) {
    read(at);
    setNeedsAnotherLook(false);
  }

  const command = useCommand(action.id, (after, sent) => {
    if (sent.do === "correct") {
      dropDrafts(action.id);
      if (card.current) void navigate(`/inbox/${after.id}`);
      return;
    }
    if (sent.do === "resolve") writeDraft(`${action.id} finding`, "");
    if (sent.do === "decide" && sent.change.status === "rejected") writeDraft(`${action.id} reason`, "");
    const edited = sent.do === "decide" && !!sent.change.arguments;
    const rebased = sent.do === "decide" && !!sent.change.against && same(after.arguments, action.arguments);
    // Any other revision that comes back is someone else's doing, and has not been seen.
    if (sent.do === "reopen" || rebased || (edited && after.revision <= sent.change.revision + 1)) look(after);
    const approving = sent.do === "allow" || (sent.do === "decide" && sent.change.status === "approved");
    const undecided = after.status === "pending" && !(approving && after.approvedBy.includes(name));
    setNeedsAnotherLook(edited && approving && undecided);
    // Whoever finds that a failed call did nothing is about to correct it.
    const goesOn = sent.do === "resolve" && action.executionStatus === "failed";
    onActed?.(after, !undecided && !after.needsAttention && !goesOn);
  });

  const waiting = action.executionStatus === "pending_approval";
  const unseen = waiting && action.revision !== seen.revision;
  const settled = useSettled(`${seen.revision} ${action.executionStatus} ${against} ${action.lostSession}`);
  const editing = draft !== undefined;
  const unsaved = editing && !same(draft, seen.arguments ?? {});
  const previewed = useDeferredValue(draft);
  const held = unseen || !settled;
  const decide = (change: Change) => command.mutate({ do: "decide", change: { ...change, revision: seen.revision } });
  const allow = (standing: Standing) => command.mutateAsync({ do: "allow", standing, revision: seen.revision });

  useEffect(() => {
    card.current?.scrollTo(0, 0);
  }, [action.revision, action.executionStatus, action.question?.id, action.lostSession, against]);
  useOpeningFocus(card, !editing);

  return (
    <article className="card" aria-label="Open item" data-unsaved={unsaved || undefined}>
      <section ref={card} className="card-scroll" tabIndex={0} aria-label={action.title}>
        <div className="card-body">
          <Heading action={action} />
          <Question action={action} onAnswered={(after) => onActed?.(after, !after.needsAttention)} />
          <LostSession action={action} />
          {unseen && !command.isPending && (
            <Callout
              tone="warn"
              urgent
              title={
                unsaved ? "This item changed after you began your edit" : "This item changed while you had it open"
              }
            >
              <div>You cannot decide it until you have read the new version.</div>
              <Edit before={seen.arguments ?? {}} after={action.arguments ?? {}} labels={action.labels} />
              <Group gap="xs">
                {unsaved && (
                  <Button variant="default" onClick={carryOver}>
                    Keep my changes on the new version
                  </Button>
                )}
                <Button variant="default" onClick={() => look(action)}>
                  {unsaved ? "Discard my edit" : "Review the new version"}
                </Button>
              </Group>
            </Callout>
          )}
          {waiting && needsAnotherLook && (
            <Callout tone="warn" urgent title="Your edit is saved, but not approved yet">
              It reaches a record or field whose current value you had not seen. Check that below, then approve.
            </Callout>
          )}
          <ChangeWarning action={action} view={reads.view}>
            {editing
              ? "Save your edit first. You can then approve it anyway."
              : "Approve anyway only if the call below is still right."}
          </ChangeWarning>
          <Outcome action={action} reads={reads.view} />
          <WouldHold action={action} />
          <Misfits action={action} />
          <HttpRequest action={action} />
          <Votes action={action} />
          <Removed action={action} />
          {action.conversationId && <TalkWarnings action={action} conversationId={action.conversationId} />}
          {action.redaction === "all" ? (
            action.tool && <Why action={action} />
          ) : action.content === null ? (
            <>
              <Why action={action} />
              <section>
                <h3>
                  {editing
                    ? waiting
                      ? "Edit before approving"
                      : "Correct the call"
                    : waiting
                      ? "What will happen"
                      : "The call"}
                </h3>
                <Stack gap="sm">
                  {editing ? (
                    <Editor key={seen.revision} action={seen} draft={draft} onChange={setDraft} />
                  ) : (
                    <Proposal action={action} reads={reads.view} />
                  )}
                  {editing && isObject(previewed) && isFinished(previewed) && (
                    <EditPreview action={seen} draft={previewed} />
                  )}
                  <Meta action={action} />
                  <Guard action={action} reads={reads} />
                </Stack>
              </section>
              {!editing && <Sources action={action} view={reads.view} />}
            </>
          ) : (
            <Suspense fallback={<Loading what="the brief" />}>
              {typeof action.content === "string" ? (
                <Brief text={action.content} />
              ) : (
                <Value value={action.content} labels={action.labels} />
              )}
            </Suspense>
          )}
          <Result action={action} />
          {action.conversationId && <Overheard action={action} conversationId={action.conversationId} />}
          <Contexts action={action} />
          {!editing && (
            <Teamwork action={action} allow={waiting && !held && !against && !command.isPending ? allow : undefined} />
          )}
          <Details action={action} reads={reads.view} withHistory={withHistory} />
        </div>
      </section>
      <footer className="card-foot" data-settling={(!settled && !unseen) || undefined}>
        <Refusal error={inPlainWords(command.error, action.labels)} />
        {waiting ? (
          <Deciding
            action={{ ...action, arguments: seen.arguments }}
            draft={draft}
            onDraft={setDraft}
            held={held}
            voted={action.approvedBy.includes(name)}
            busy={command.isPending}
            against={against}
            decide={decide}
          />
        ) : (
          <FollowUp
            action={action}
            disabled={!settled || command.isPending}
            against={against}
            draft={draft}
            onDraft={setDraft}
            run={command.mutate}
          />
        )}
        <Undo action={action} disabled={!settled} />
      </footer>
    </article>
  );
}
