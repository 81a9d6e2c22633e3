import { ListOrdered } from "lucide-react";
import { Link } from "react-router";
import type { Action } from "../api/types";
import { useSteps } from "./steps";

/** On the card of one step: where it stands in its group. */
export function Membership({ action: { id, groupKey } }: { action: Action }) {
  const steps = useSteps(groupKey).data ?? [];
  if (steps.length < 2) return null;
  return (
    <li>
      <ListOrdered size={15} />
      <Link to={{ pathname: `/inbox/${groupKey}`, hash: "group" }}>
        Step {steps.findIndex((step) => step.id === id) + 1} of {steps.length}
      </Link>
    </li>
  );
}
