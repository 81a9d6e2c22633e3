import { useRefusals } from "../api/queries";
import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";

/** Says beforehand that a call would not run yet, as when its agent is archived or the stop switch is on. */
export function WouldHold({ action }: { action: Action }) {
  const hold = useRefusals(action).data?.hold;
  const verb = action.executionStatus === "failed" ? "retry" : "approve";
  return hold && <Callout tone="warn" title={`If you ${verb} this, it is put on hold`} text={hold} />;
}
