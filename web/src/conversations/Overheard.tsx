import { Link } from "react-router";
import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";
import { Loaded } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { labelOf } from "../values/format";
import "./conversations.css";
import type { Proposal } from "./live";
import { PLANNERS } from "./Proposals";
import { useProposalOf } from "./queries";

interface Props {
  action: Action;
  conversationId: string;
}

/** What a reviewer must know before deciding something that a conversation proposed. */
export function TalkWarnings({ action, conversationId }: Props) {
  const overruled = useProposalOf(conversationId, action.id).data?.items[0]?.overruled;
  const missing = action.missing.map((name) => labelOf(name, action.labels)).join(", ");
  if (action.executionStatus !== "pending_approval") return null;
  if (missing) {
    return (
      <Callout tone="warn" title="This cannot be approved yet" text={`Nobody has given: ${missing}.`}>
        Add it with Edit, or wait for the conversation to give it.
      </Callout>
    );
  }
  return (
    overruled && (
      <Callout tone="warn" urgent title="The conversation changed this after it was edited">
        The edit was kept. Check it against what was said.
      </Callout>
    )
  );
}

/** The words and the memories behind it. */
export function Overheard({ action, conversationId }: Props) {
  return (
    <Loaded query={useProposalOf(conversationId, action.id)} what="what was said">
      {({ items: [proposal] }) => (
        <section className="overheard" aria-label="What was said">
          <h3>What was said</h3>
          {proposal && <Evidence proposal={proposal} labels={action.labels} />}
          <div className="faint small">
            {proposal && `Planned by ${PLANNERS[proposal.planner]}. `}
            <Link to={`/conversations/${conversationId}/${action.id}`}>See it in the conversation</Link>
          </div>
        </section>
      )}
    </Loaded>
  );
}

function Evidence({ proposal, labels }: { proposal: Proposal; labels: Action["labels"] }) {
  const rows = [
    ...proposal.evidence.map(({ text, argument }) => [`“${text}”`, argument ? labelOf(argument, labels) : ""]),
    ...proposal.memories.map(({ text }) => [text, "From memory"]),
  ];
  return (
    <ul>
      {rows.map(([text = "", about = ""], index) => (
        <li key={index}>
          <Plain>{text}</Plain>{" "}
          <span className="faint small">
            <Plain>{about}</Plain>
          </span>
        </li>
      ))}
    </ul>
  );
}
