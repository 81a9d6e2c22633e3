import { Group } from "@mantine/core";
import { MessageSquare, UserRoundPen } from "lucide-react";
import { useState } from "react";
import { useLocation, useNavigate } from "react-router";
import { Choice } from "../action/Choice";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { refreshLists } from "../api/live";
import type { Action } from "../api/types";
import { Comment, Reassign } from "../review/Teamwork";
import { dropDrafts } from "../ui/drafts";
import { plural } from "../values/format";
import { Rejecting } from "./Rejecting";
import { stepsKey } from "./steps";

interface Props {
  /** The waiting steps that this reviewer may decide, of which there is at least one. */
  steps: Action[];
  /** The number of the first of them. */
  number: number;
  disabled: boolean;
  onRejected: (last: Action) => void;
}

/** Editing and rejecting a group. The dialog acts on the steps as they were when it opened. */
export function WholeGroup({ steps, number, disabled, onRejected }: Props) {
  const [asked, setAsked] = useState<Action[]>();
  const navigate = useNavigate();
  const { search } = useLocation();
  const { id, groupKey } = steps[0]!;
  const onClose = () => setAsked(undefined);

  async function reject(these: Action[], note: string | undefined) {
    const body = { steps: these.map(({ id, revision }) => ({ id, revision })), note };
    try {
      const { items } = await answer(api.POST("/v1/groups/{id}/reject", { params: { path: { id: groupKey! } }, body }));
      items.forEach((step) => dropDrafts(step.id));
      onRejected(items.at(-1)!);
    } finally {
      void refreshLists();
      void refresh(stepsKey(groupKey));
    }
  }

  return (
    <>
      <Choice
        hotkey="e"
        disabled={disabled}
        onChoose={() => void navigate({ pathname: `/inbox/${id}`, search, hash: "step" }, { state: { edit: id } })}
      >
        Edit step {number}
      </Choice>
      <Choice hotkey="r" disabled={disabled} onChoose={() => setAsked(steps)}>
        Reject {plural(steps.length, "step")}
      </Choice>
      {asked && (
        <Rejecting
          title={`Reject ${plural(asked.length, "step")}?`}
          draft={`${groupKey} reason for the group`}
          reject={(note) => reject(asked, note)}
          onClose={onClose}
        />
      )}
    </>
  );
}

/** A comment goes on the first of the steps, and all of them are reassigned. */
export function GroupTeamwork({ steps }: Pick<Props, "steps">) {
  const [asked, setAsked] = useState<{ errand: "comment" | "reassign"; these: Action[] }>();
  const onClose = () => setAsked(undefined);
  const look = { variant: "subtle", size: "compact-sm" } as const;
  return (
    <Group gap={4} className="teamwork">
      <Choice
        {...look}
        leftSection={<MessageSquare size={15} />}
        hotkey="c"
        onChoose={() => setAsked({ errand: "comment", these: steps })}
      >
        Comment
      </Choice>
      <Choice
        {...look}
        leftSection={<UserRoundPen size={15} />}
        hotkey="f"
        onChoose={() => setAsked({ errand: "reassign", these: steps })}
      >
        Reassign
      </Choice>
      {asked?.errand === "comment" && <Comment id={asked.these[0]!.id} onClose={onClose} />}
      {asked?.errand === "reassign" && <Reassign items={asked.these} onClose={onClose} />}
    </Group>
  );
}
