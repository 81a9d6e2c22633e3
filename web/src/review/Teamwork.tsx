import { Group, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { getHotkeyHandler } from "@mantine/hooks";
import { MessageSquare, Repeat, UserRoundPen } from "lucide-react";
import { useState } from "react";
import { Choice } from "../action/Choice";
import type { Standing } from "../action/commands";
import { actionKey, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { useEvents } from "../api/queries";
import type { Action } from "../api/types";
import { NewStanding } from "../controls/NewStanding";
import { Ask } from "../ui/Ask";
import { useForm } from "../ui/form";
import { Loaded } from "../ui/Loaded";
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
  const couldStand =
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
      {errand === "reassign" && <Reassign action={action} onClose={onClose} />}
      {errand === "allow" && <NewStanding action={action} allow={allow} onClose={onClose} />}
    </>
  );
}

function Comments({ id }: { id: string }) {
  const { data, isError } = useEvents(id);
  const said = data?.items.filter(
    ({ type, data }) => ["commented", "reassigned"].includes(type) && typeof data.note === "string",
  );
  if (isError && !data) return <div className="faint small">Its comments could not be loaded.</div>;
  if (!said?.length) return null;
  return (
    <section aria-label="Comments">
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

function Comment({ id, onClose }: { id: string; onClose: () => void }) {
  const [text, setText] = useState("");
  async function send() {
    await answer(api.POST("/v1/inbox/{id}/comments", { params: { path: { id } }, body: { text } }));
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
        onKeyDown={({ currentTarget, nativeEvent }) =>
          getHotkeyHandler([["mod+Enter", () => currentTarget.form?.requestSubmit()]])(nativeEvent)
        }
      />
    </Ask>
  );
}

function Reassign({ action: { id, openToAll, reviewers }, onClose }: { action: Action; onClose: () => void }) {
  const { values, text } = useForm<{ to?: string; note?: string }>({});
  async function send() {
    const body = { ...values, to: values.to ?? "" };
    await answer(api.POST("/v1/inbox/{id}/reassign", { params: { path: { id } }, body }));
    await refresh(actionKey(id));
  }
  return (
    <Ask title="Reassign" verb="Reassign it" disabled={!values.to} act={send} onClose={onClose}>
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
            {...text("to")}
          />
        )}
      </Loaded>
      <TextInput label="Note" placeholder="Optional" maxLength={20_000} {...text("note")} />
    </Ask>
  );
}
