import { Group, NativeSelect, Textarea } from "@mantine/core";
import { MessageSquare, Repeat, UserRoundPen } from "lucide-react";
import { useState } from "react";
import { Choice } from "../action/Choice";
import type { Standing } from "../action/commands";
import { actionKey, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { refreshLists } from "../api/live";
import { useEvents, useRefusals } from "../api/queries";
import type { Action } from "../api/types";
import { NewStanding } from "../controls/NewStanding";
import { Ask } from "../ui/Ask";
import { useDraft } from "../ui/drafts";
import { Loaded } from "../ui/Loaded";
import { NoteInput } from "../ui/NoteInput";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { useBar, useColleagues } from "./colleagues";

interface Props {
  action: Action;
  /** Approves the version that is showing, with a standing approval. Absent when that cannot be done just now. */
  allow?: (standing: Standing) => Promise<unknown>;
}

/** What colleagues have said about an item, and the ways to involve them. */
export function Teamwork({ action, allow }: Props) {
  const [errand, setErrand] = useState<"comment" | "reassign" | "allow">();
  const barred = useBar()(action);
  const onClose = () => setErrand(undefined);
  const open = action.status === "pending" || action.needsAttention;
  const refusals = useRefusals(action).data;
  const couldStand =
    refusals?.allowMore === null &&
    action.executionStatus === "pending_approval" &&
    action.approvalsNeeded === 1 &&
    ["below_threshold", "not_automatic"].includes(action.reason.code);
  const quiet = { size: "compact-sm", variant: "subtle" };
  return (
    <>
      <Comments id={action.id} />
      <Group gap={4} className="teamwork">
        <Choice {...quiet} hotkey="c" leftSection={<MessageSquare size={15} />} onChoose={() => setErrand("comment")}>
          Comment
        </Choice>
        {open && !barred && (
          <Choice {...quiet} hotkey="f" leftSection={<UserRoundPen size={15} />} onChoose={() => setErrand("reassign")}>
            Reassign
          </Choice>
        )}
        {couldStand && !barred && (
          <Choice
            {...quiet}
            hotkey="s"
            leftSection={<Repeat size={15} />}
            disabled={!allow}
            onChoose={() => setErrand("allow")}
          >
            Allow more like this
          </Choice>
        )}
      </Group>
      {errand === "comment" && <Comment id={action.id} onClose={onClose} />}
      {errand === "reassign" && <Reassign items={[action]} onClose={onClose} />}
      {errand === "allow" && <NewStanding action={action} allow={allow} onClose={onClose} />}
    </>
  );
}

export function Comments({ id }: { id: string }) {
  const { data, isError } = useEvents(id);
  const said = data?.items.filter(
    ({ type, data }) => ["commented", "reassigned"].includes(type) && typeof data.note === "string",
  );
  if (isError && !data) return <div className="faint small">Its comments could not be loaded.</div>;
  if (!said?.length) return null;
  return (
    <section role="group" aria-label="Comments">
      <h3>Comments</h3>
      <ul className="lines sheet comments">
        {said.map(({ id, actor, at, data }) => (
          <li key={id}>
            <div>
              <b>
                <Plain>{actor ?? ""}</Plain>
              </b>{" "}
              <span className="faint small">
                <When at={at} />
              </span>
            </div>
            <Plain>{data.note as string}</Plain>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Comment({ id, onClose }: { id: string; onClose: () => void }) {
  const [text, setText] = useDraft(`${id} comment`);
  async function send() {
    await answer(api.POST("/v1/inbox/{id}/comments", { params: { path: { id } }, body: { text } }));
    setText("");
    await refresh(actionKey(id));
  }
  return (
    <Ask title="Comment" verb="Add comment" disabled={!text.trim()} act={send} onClose={onClose}>
      <Textarea
        label="Your comment"
        description="Colleagues can read it, and the agent cannot."
        rows={4}
        maxLength={20_000}
        data-autofocus
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
    </Ask>
  );
}

/** `items` are one item, or the waiting steps of a group. */
export function Reassign({ items, onClose }: { items: Action[]; onClose: () => void }) {
  const { id, openToAll, reviewers } = items[0]!;
  const [to, setTo] = useState("");
  const [note, setNote] = useDraft(`${id} reassignment`);
  async function send() {
    for (const { id } of items) {
      await answer(api.POST("/v1/inbox/{id}/reassign", { params: { path: { id } }, body: { to, note: note || null } }));
      await refresh(actionKey(id));
    }
    setNote("");
    void refreshLists();
  }
  return (
    <Ask
      title="Reassign"
      verb={items[1] ? `Reassign ${items.length} steps` : "Reassign it"}
      disabled={!to}
      act={send}
      onClose={onClose}
    >
      <Loaded query={useColleagues()} what="your colleagues">
        {({ people, teams }) => (
          <NativeSelect
            label="To"
            description={!openToAll && `It is for ${reviewers?.join(" or ")}. Only an admin can choose anyone else.`}
            data-autofocus
            data={[
              { value: "", label: "Choose a person or a team" },
              { group: "People", items: people },
              ...(teams.length ? [{ group: "Teams", items: teams }] : []),
            ]}
            value={to}
            onChange={({ target }) => setTo(target.value)}
          />
        )}
      </Loaded>
      <NoteInput label="Note" value={note} onChange={setNote} />
    </Ask>
  );
}
