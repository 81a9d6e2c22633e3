import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";

export const Misfits = ({ action }: { action: Action }) =>
  action.misfits.length > 0 && (
    <Callout
      tone="warn"
      title="The policy does not fit this upstream, so some of its rules may not have been applied"
      text={action.misfits.join("\n")}
    />
  );
