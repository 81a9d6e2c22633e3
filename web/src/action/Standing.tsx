import type { Action } from "../api/types";
import { Tag } from "../ui/Tag";
import { labelOf } from "../values/format";
import { stateOf } from "./words";

/** The person's verdict and what the call then did are two facts, and each has its own tag. */
export function Standing({ action }: { action: Action }) {
  const { status } = action;
  const [word, tone] = stateOf(action);
  return (
    <>
      {(status === "approved" || status === "reviewed" || status === "dismissed") && (
        <Tag tone={status === "approved" ? "good" : "plain"}>{labelOf(status)}</Tag>
      )}
      <Tag tone={tone}>{word}</Tag>
    </>
  );
}
