import type { Action } from "../api/types";
import { Tag } from "../ui/Tag";
import { labelOf } from "../values/format";
import { STATES } from "./words";

/** The person's verdict and what the call then did are two facts, and each has its own tag. */
export function Standing({ action: { status, executionStatus } }: { action: Action }) {
  const [word, tone] = STATES[executionStatus];
  return (
    <>
      {(status === "approved" || status === "reviewed" || status === "dismissed") && (
        <Tag tone={status === "approved" ? "good" : "plain"}>{labelOf(status)}</Tag>
      )}
      <Tag tone={tone}>{word}</Tag>
    </>
  );
}
