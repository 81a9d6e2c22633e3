import { useState } from "react";
import { useLocation } from "react-router";
import { Card } from "../action/Card";
import { useAction } from "../api/queries";
import type { Action } from "../api/types";
import { GroupCard } from "../group/GroupCard";
import { isWaiting, useSteps } from "../group/steps";
import { Loaded } from "../ui/Loaded";

interface Props {
  id: string;
  listed?: Action;
  foldGroups: boolean;
  /** `finished` says that nothing is left here for this reviewer. */
  onActed: (action: Action, finished: boolean, wholeGroup?: boolean) => void;
}

/** The card of an item or of its group. `#step` and `#group` in the address ask for one or the other. */
export function OpenItem({ id, listed, foldGroups, onActed }: Props) {
  const { hash } = useLocation();
  return (
    <Loaded query={useAction(id, listed)} what="this item">
      {(action) =>
        action.groupKey && (hash === "#group" || (foldGroups && hash !== "#step")) ? (
          <Member key={hash} action={action} asked={hash === "#group"} onActed={onActed} />
        ) : (
          <Card action={action} onActed={onActed} />
        )
      }
    </Loaded>
  );
}

type MemberProps = { action: Action; asked: boolean } & Pick<Props, "onActed">;

function Member(props: MemberProps) {
  return (
    <Loaded query={useSteps(props.action.groupKey)} what="this group">
      {(steps) => <Either {...props} steps={steps} />}
    </Loaded>
  );
}

function Either({ action, asked, steps, onActed }: MemberProps & { steps: Action[] }) {
  // Settled as it opens: a second step that arrives must not take away an edit of the first.
  const [whole] = useState(steps.length > 1 && (asked || steps.some(isWaiting)));
  return whole ? (
    <GroupCard steps={steps} onActed={(step, finished) => onActed(step, finished, true)} />
  ) : (
    <Card action={action} onActed={onActed} />
  );
}
