import { Link } from "react-router";
import type { Action } from "../api/types";
import { Comparison } from "../proposal/Comparison";
import { Callout } from "../ui/Callout";
import { Loaded } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { labelOf } from "../values/format";
import "./conversations.css";
import type { Proposal } from "./live";
import { originOf, overruledIn } from "./Proposals";
import { useProposalOf } from "./queries";
import { canRestore, LateRetraction, Restore, RestoredAs } from "./Retraction";

interface Props {
  action: Action;
  conversationId: string;
}

/** What a reviewer must know about something that a conversation proposed. */
export function TalkWarnings({ action, conversationId }: Props) {
  const proposal = useProposalOf(conversationId, action.id).data?.items[0];
  const missing = action.missing.map((name) => labelOf(name, action.labels)).join(", ");
  const waiting = action.executionStatus === "pending_approval";
  const overruled = proposal ? overruledIn(proposal, action) : [];
  if (action.executionStatus === "cancelled" && !proposal) return <RestoredAs action={action} />;
  return (
    <>
      {proposal && canRestore(action) && (
        <Callout
          tone="plain"
          title="Is it still wanted?"
          text={`${proposal.retraction ? `Someone said “${proposal.retraction.text}”. ` : ""}If you restore it, it waits for approval again.`}
        >
          <Restore proposal={proposal} action={action} />
        </Callout>
      )}
      {proposal && <LateRetraction proposal={proposal} action={action} />}
      {waiting && missing && (
        <Callout tone="warn" title="This cannot be approved yet" text={`Nobody has given: ${missing}.`}>
          Complete it. While the conversation goes on, someone can also say the rest.
        </Callout>
      )}
      {overruled.length > 0 && (
        <Callout tone="warn" urgent title="The conversation changed this after it was edited">
          <div>The edit was kept. Check it against what was said.</div>
          <div className="sheet">
            <Comparison rows={overruled} columns={{ then: "As edited", proposed: "As said" }} labels={action.labels} />
          </div>
        </Callout>
      )}
    </>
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
            {proposal && <Plain>{`${originOf(proposal)}. `}</Plain>}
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
