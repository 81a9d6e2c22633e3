import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";
import { count } from "../values/format";

export const needsSeveral = (action: Action): boolean =>
  action.executionStatus === "pending_approval" && action.approvalsNeeded > 1;

export function Votes({ action }: { action: Action }) {
  if (!needsSeveral(action)) return null;
  const { approvedBy, approvalsNeeded, approvalsMissing: missing } = action;
  const title = approvedBy.length
    ? `${count(missing)} more ${missing === 1 ? "person" : "people"} must approve`
    : `${count(approvalsNeeded)} different people must approve`;
  const sofar = approvedBy.length ? `Approved so far by ${approvedBy.join(", ")}. ` : "";
  return (
    <Callout tone="info" title={title} text={`${sofar}One rejection ends it, and an edit starts the count again.`} />
  );
}
