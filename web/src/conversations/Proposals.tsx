import { Group } from "@mantine/core";
import { ListChecks } from "lucide-react";
import { Link } from "react-router";
import { Standing } from "../action/Standing";
import { gist } from "../action/words";
import type { Action } from "../api/types";
import { differences, type Row } from "../proposal/compare";
import { Empty } from "../ui/Empty";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { exactly, labelOf } from "../values/format";
import type { Proposal } from "./live";
import { canRestore, LateRetraction, Restore } from "./Retraction";

const PLANNERS = { deterministic: "the deterministic planner", model: "the model" };

export function originOf({ planner, addedBy, restoredBy, memories }: Proposal): string {
  const made = addedBy ? `Added by ${addedBy}` : `Planned by ${PLANNERS[planner]}`;
  return [made, memories.length && "with memory", restoredBy && `restored by ${restoredBy}`].filter(Boolean).join(", ");
}

/** While it waits: where the talk, since a reviewer's edit, has other values than the edit. */
export const overruledIn = (proposal: Proposal, { arguments: edit, executionStatus }: Action): Row[] =>
  proposal.overruled && executionStatus === "pending_approval"
    ? differences(edit ?? {}, { ...edit, ...proposal.arguments })
    : [];

interface Props {
  proposals: Proposal[];
  linkTo: (actionId: string) => string;
  onPoint: (key: string | undefined) => void;
}

export function Proposals({ proposals, linkTo, onPoint }: Props) {
  if (!proposals.length) {
    return (
      <Empty
        icon={ListChecks}
        title="Nothing is proposed"
        text="When the talk asks for a change, it appears here. You can also propose a call from any line. Nothing happens until a person approves it."
      />
    );
  }
  return (
    <ul className="heard-list">
      {proposals.map((proposal) => (
        <li
          key={proposal.key}
          data-withdrawn={proposal.withdrawn || undefined}
          onMouseEnter={() => onPoint(proposal.key)}
          onMouseLeave={() => onPoint(undefined)}
          onClick={() => onPoint(undefined)}
        >
          <Entry proposal={proposal} linkTo={linkTo} />
        </li>
      ))}
    </ul>
  );
}

function Entry({ proposal, linkTo }: { proposal: Proposal; linkTo: Props["linkTo"] }) {
  const { action, withdrawn, retraction, confidence } = proposal;
  if (!action) {
    return (
      <>
        <Group gap={6}>
          <b>
            <Plain>{proposal.tool}</Plain>
          </b>
          <Tag tone="warn">Could not be proposed</Tag>
        </Group>
        <Plain>{proposal.problem ?? ""}</Plain>
      </>
    );
  }
  const waiting = action.executionStatus === "pending_approval";
  return (
    <>
      <Group gap={6}>
        <Link to={linkTo(action.id)}>
          <Plain>{action.title}</Plain>
        </Link>
        {waiting && action.missing.length ? <Tag tone="warn">Incomplete</Tag> : <Standing action={action} />}
        {action.originalArguments && <Tag>Edited</Tag>}
        {overruledIn(proposal, action).length > 0 && <Tag tone="warn">Changed in the talk since</Tag>}
      </Group>
      <Plain>{gist(action)}</Plain>
      {waiting && action.missing.length > 0 && (
        <Plain>{`Missing: ${action.missing.map((name) => labelOf(name, action.labels)).join(", ")}`}</Plain>
      )}
      <div className="faint">
        <Plain>{withdrawn && retraction ? `Taken back with “${retraction.text}”.` : (action.reasoning ?? "")}</Plain>
      </div>
      <div className="faint small">
        <Plain>{originOf(proposal)}</Plain>
        {confidence > 0 && !action.originalArguments && ` · ${exactly(confidence)} confident`}
      </div>
      <LateRetraction proposal={proposal} action={action} />
      {canRestore(action) && <Restore proposal={proposal} action={action} />}
    </>
  );
}
