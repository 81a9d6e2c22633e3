import { Group } from "@mantine/core";
import { ListChecks } from "lucide-react";
import { Link } from "react-router";
import { Standing } from "../action/Standing";
import { gist } from "../action/words";
import { Empty } from "../ui/Empty";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { labelOf, percent } from "../values/format";
import type { Proposal } from "./live";

export const PLANNERS = { deterministic: "the deterministic planner", model: "the model" };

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
        text="When the talk asks for a change, it appears here. Nothing happens until a person approves it."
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
  const { action } = proposal;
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
        {waiting && proposal.overruled && <Tag tone="warn">Changed in the talk since</Tag>}
      </Group>
      <Plain>{gist(action)}</Plain>
      {waiting && action.missing.length > 0 && (
        <Plain>{`Missing: ${action.missing.map((name) => labelOf(name, action.labels)).join(", ")}`}</Plain>
      )}
      <div className="faint small">
        {proposal.missing.length ? "A draft" : `${percent(proposal.confidence)} confident`}, by{" "}
        {PLANNERS[proposal.planner]}
        {proposal.memories.length > 0 && ", with memory"}
      </div>
    </>
  );
}
