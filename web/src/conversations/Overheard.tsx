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

/** The words and the memories behind an action that a conversation proposed. */
export function Overheard({ action, conversationId }: { action: Action; conversationId: string }) {
  const waiting = action.executionStatus === "pending_approval";
  const missing = action.missing.map((name) => labelOf(name, action.labels)).join(", ");
  return (
    <Loaded query={useProposalOf(conversationId, action.id)} what="what was said">
      {({ items: [proposal] }) => (
        <>
          {waiting && missing && (
            <Callout tone="warn" title="This cannot be approved yet" text={`Nobody has given: ${missing}.`}>
              Add it with Edit, or wait for the conversation to give it.
            </Callout>
          )}
          {waiting && proposal?.overruled && (
            <Callout tone="warn" urgent title="The conversation changed this after it was edited">
              The edit was kept. Check it against what was said.
            </Callout>
          )}
          <section className="overheard" aria-label="What was said">
            <h3>What was said</h3>
            {proposal && <Evidence proposal={proposal} labels={action.labels} />}
            <div className="faint small">
              {proposal && `Planned by ${PLANNERS[proposal.planner]}. `}
              <Link to={`/conversations/${conversationId}/${action.id}`}>See it in the conversation</Link>
            </div>
          </section>
        </>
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
