import { useEffect, useState } from "react";
import { useLocation } from "react-router";
import type { Action, State } from "../api/types";
import type { Draft } from "../edit/Editor";
import { carriedOver, pack, unpack } from "../edit/kept";
import { dropDrafts, readDraft, writeDraft } from "../ui/drafts";
import { isObject, type JsonObject, same } from "../values/json";

/** The version of the call that the reviewer has read, and what they have made of it. */
interface Edit {
  revision: number;
  before: JsonObject | null;
  draft?: Draft;
  /** An edit of a waiting call must not turn into the correction of a failed one. */
  state: State;
}

const reading = ({ revision, arguments: before, executionStatus: state }: Action): Edit => ({
  revision,
  before,
  state,
});

function kept(action: Action): Edit | undefined {
  const text = readDraft(`${action.id} edit`);
  const edit = text ? (unpack(text) as Edit) : undefined;
  return edit?.state === action.executionStatus ? edit : undefined;
}

const ENDED: State[] = ["executed", "generated", "rejected", "cancelled", "denied"];

/**
 * An unsaved edit is kept with the revision that it was made on. If the item has a newer one when the reviewer comes
 * back, `seen` is still the old, just as if the card had stayed open, so nothing can be decided until they `look`.
 */
export function useEdit(action: Action) {
  const { id, executionStatus: state, redaction, correctionId } = action;
  const asked = (useLocation().state as { edit?: string } | null)?.edit === id && state === "pending_approval";
  const [edit, setEdit] = useState<Edit>(
    () => kept(action) ?? { ...reading(action), draft: asked ? (action.arguments ?? {}) : undefined },
  );

  const isOver = ENDED.includes(state) || !!correctionId || redaction !== "none";
  useEffect(() => {
    if (redaction !== "none") dropDrafts(id);
    else if (isOver) writeDraft(`${id} edit`, "");
  }, [id, isOver, redaction]);

  function change(next: Edit) {
    setEdit(next);
    writeDraft(`${id} edit`, next.draft === undefined || same(next.draft, next.before ?? {}) ? "" : pack(next));
  }

  const draft = edit.state === state && !isOver ? edit.draft : undefined;
  const isWaiting = state === "pending_approval";
  return {
    seen: isWaiting ? { ...action, revision: edit.revision, arguments: edit.before } : action,
    draft,
    setDraft: (draft: Draft | undefined) => change({ ...(isWaiting ? edit : reading(action)), state, draft }),
    /** The reviewer has read this version, and any edit is dropped. */
    look: (at: Action) => change(reading(at)),
    /** The reviewer has read the newest version, and goes on editing it. */
    carryOver: () =>
      change({
        ...reading(action),
        draft: isObject(draft) ? carriedOver(edit.before ?? {}, draft, action.arguments ?? {}) : draft,
      }),
  };
}
