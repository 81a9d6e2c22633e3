import { Button, Group, Modal, Stack, Text } from "@mantine/core";
import { getHotkeyHandler } from "@mantine/hooks";
import { useMutation } from "@tanstack/react-query";
import { Link } from "react-router";
import { readable } from "../action/messages";
import { ReasonInput } from "../action/ReasonInput";
import { Standing } from "../action/Standing";
import { useSettled } from "../action/useSettled";
import { gist, headline } from "../action/words";
import { answer, api } from "../api/client";
import { refreshLists } from "../api/live";
import { useAction } from "../api/queries";
import { useRefusals } from "../api/queries";
import type { Action, Schemas } from "../api/types";
import { TalkWarnings } from "../conversations/Overheard";
import { Meta } from "../proposal/Meta";
import { Proposal } from "../proposal/Proposal";
import { hasBcc, recipientsOf } from "../proposal/shapes";
import { addressOfQuestion } from "../question/words";
import { Changes } from "../reads/Changes";
import { MOST_CHECKED, useReads } from "../reads/useReads";
import { dropDrafts, useDraft, useHasDraft } from "../ui/drafts";
import { Fold } from "../ui/Fold";
import { KeyHint, MODIFIER } from "../ui/keys";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { Tag } from "../ui/Tag";
import { labelOf, plural } from "../values/format";
import { hidesText } from "../values/hidden";
import { writeExact } from "../values/json";

export const VERBS = { approved: "Approve", rejected: "Reject", reviewed: "Mark as reviewed", dismissed: "Dismiss" };
export type Verdict = keyof typeof VERBS;

interface Props {
  verdict: Verdict;
  items: Action[];
  onDecided: (ids: Set<string>) => void;
  onClose: () => void;
}

export function BulkDialog({ verdict, items, onDecided, onClose }: Props) {
  const [reason, setReason] = useDraft("reason for the selection");
  const settled = useSettled(verdict);
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: () => {
      const changes = items.map(({ id, revision }) => ({
        id,
        revision,
        status: verdict,
        note: (verdict === "rejected" && reason.trim()) || undefined,
      }));
      return answer(api.POST("/v1/inbox/decisions", { body: { items: changes } }));
    },
    onSuccess(results) {
      const decided = results.items.flatMap(({ item }) => (item ? [item.id] : []));
      if (verdict === "rejected" && decided.length === items.length) setReason("");
      decided.forEach(dropDrafts);
      onDecided(new Set(decided));
    },
    onSettled: () => void refreshLists(),
  });
  const approving = verdict === "approved" && !data;
  const these = plural(items.length, "item");
  const act = verdict === "reviewed" ? `Mark ${these} as reviewed` : `${VERBS[verdict]} ${these}`;

  return (
    <Modal
      opened
      size="46rem"
      title={data ? `Results for ${these}` : `${act}?`}
      onClose={() => isPending || onClose()}
      onKeyDown={getHotkeyHandler([["mod+Enter", () => settled && !isPending && !data && mutate()]])}
    >
      <Stack>
        <ul className="bulk-items">
          {items.map((item, index) => (
            <Entry
              key={item.id}
              item={item}
              result={data?.items[index]}
              checked={approving && index < MOST_CHECKED}
              onOpen={onClose}
            />
          ))}
        </ul>
        {approving && items.length > MOST_CHECKED && (
          <Text size="sm" c="dimmed">
            Only the first {MOST_CHECKED} are checked here for a changed record. The rest are checked before they run.
          </Text>
        )}
        {!data && verdict === "rejected" && <ReasonInput value={reason} onChange={setReason} />}
        <Refusal error={error} />
        <Group gap="xs" justify="flex-end" className="bulk-foot">
          {data ? (
            <Button key="done" autoFocus onClick={onClose}>
              Done
            </Button>
          ) : (
            <>
              <Button variant="default" disabled={isPending} onClick={onClose}>
                Cancel
              </Button>
              <Button
                color={verdict === "rejected" ? "red" : undefined}
                disabled={!settled}
                loading={isPending}
                onClick={() => mutate()}
              >
                {act}
                <KeyHint>{`${MODIFIER} ↵`}</KeyHint>
              </Button>
            </>
          )}
        </Group>
      </Stack>
    </Modal>
  );
}

interface EntryProps {
  item: Action;
  result?: Schemas["BulkResult"];
  /** Its reads are loaded, and its record is checked. */
  checked: boolean;
  onOpen: () => void;
}

const asText = (value: unknown) => (typeof value === "string" ? value : writeExact(value));

function Entry({ item, result, checked, onOpen }: EntryProps) {
  const { view, against, check } = useReads(item, checked);
  const refusals = useRefusals(item, checked).data;
  const obstacle = checked && (refusals?.approve ?? (refusals?.hold && `It would be put on hold. ${refusals.hold}`));
  const hasEdit = useHasDraft(`${item.id} edit`);
  const trouble = result?.problem?.plain ?? result?.problem?.detail ?? result?.item?.error;
  return (
    <li>
      <Group gap={6}>
        <Text size="sm" fw={600} mr="auto">
          <Plain>{headline(item)}</Plain>
        </Text>
        {/* The call is folded away here, and these must not be missed. */}
        {!result && hasBcc(item.arguments ?? {}) && <Tag tone="warn">Has a Bcc</Tag>}
        {!result && hidesText([item.arguments, item.meta]) && <Tag tone="warn">Hidden characters</Tag>}
        {!result && item.decideAlone && <Tag tone="warn">Must be approved by itself</Tag>}
        {!result && item.reason.code === "protected" && <Tag tone="warn">Touches a protected place</Tag>}
        {!result && hasEdit && <Tag tone="warn">Your unsaved edit is left out</Tag>}
        {!result && against && <Tag tone="warn">Record changed</Tag>}
        {!result && check?.running && <Tag>Checking the record…</Tag>}
        {!result && check?.error && !check.running && <Tag tone="warn">Record could not be checked</Tag>}
        {result?.item &&
          (["queued", "executing"].includes(result.item.executionStatus) ? (
            <Running action={result.item} onOpen={onOpen} />
          ) : (
            <Standing action={result.item} />
          ))}
        {result?.problem && <Tag tone="bad">Not decided</Tag>}
        {result && (
          <Link to={`/inbox/${item.id}${location.search}`} onClick={onOpen}>
            View
          </Link>
        )}
      </Group>
      {recipientsOf(item.arguments ?? {}).map(([name, value]) => (
        <div key={name} className="small">
          <Plain>{`${labelOf(name, item.labels)}: ${[value].flat().map(asText).join(", ")}`}</Plain>
        </div>
      ))}
      {!result && (item.decideAlone || ["changed", "protected"].includes(item.reason.code)) && (
        <div className="small">
          <Plain>{readable(item.reason.message, item.labels)}</Plain>
        </div>
      )}
      {obstacle && (
        <div className="small">
          <Plain>{obstacle}</Plain>
        </div>
      )}
      {!result && against && <div className="small">Approved here, it does not run. Open it to approve it anyway.</div>}
      {!result && item.conversationId && <TalkWarnings action={item} conversationId={item.conversationId} />}
      {result || !item.arguments ? (
        <div className="faint">
          <Plain>{trouble ? readable(trouble) : gist(item)}</Plain>
        </div>
      ) : (
        <Fold title={<Plain>{gist(item, view) || "Show the call"}</Plain>}>
          <Stack gap="xs">
            <Changes action={item} view={view} />
            <Proposal action={item} reads={view} />
            <Meta action={item} />
          </Stack>
        </Fold>
      )}
    </li>
  );
}

function Running({ action, onOpen }: { action: Action; onOpen: () => void }) {
  const latest = useAction(action.id, action).data ?? action;
  return (
    <>
      <Standing action={latest} />
      {latest.question && (
        <Button component={Link} to={addressOfQuestion(latest)} size="compact-xs" onClick={onOpen}>
          See the question
        </Button>
      )}
    </>
  );
}
