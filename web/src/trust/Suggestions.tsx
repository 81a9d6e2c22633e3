import { Button, Group, Stack, Text } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import type { ReactNode } from "react";
import type { Schemas } from "../api/types";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { Callout } from "../ui/Callout";
import { Copyable } from "../ui/Copyable";
import { Fold } from "../ui/Fold";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { exactly } from "../values/format";
import { Examples } from "./Examples";
import { acceptSuggestion, revokeSuggestion, useSuggestions } from "./queries";

type Offered = Schemas["SuggestionView"];
type Accepted = Schemas["AcceptedView"];

export function Suggestions() {
  return (
    <Panel title="Suggestions" about="What people always decide the same way need not be asked.">
      <Loaded query={useSuggestions()} what="the suggestions">
        {({ items, promising, accepted }) => (
          <>
            {[...items, ...promising].map((one) => (
              <Offer key={one.id} suggestion={one} />
            ))}
            {accepted.map((one) => (
              <InForce key={one.id} suggestion={one} />
            ))}
            {items.length + promising.length + accepted.length === 0 && (
              <Text size="sm">
                There are none yet. Sayso looks for a pattern once people have decided 30 calls of one kind by one
                agent, or rejected 10.
              </Text>
            )}
          </>
        )}
      </Loaded>
    </Panel>
  );
}

function Offer({ suggestion }: { suggestion: Offered }) {
  const { id, effect, agent, obstacle, warnings, spotCheck, verdictsNeeded } = suggestion;
  const isAdmin = useSession().role === "admin";
  const [asking, ask] = useDisclosure();
  const isReady = verdictsNeeded === null && !obstacle;
  const verb = effect === "allow" ? "Let these run" : "Deny these";
  const standing = verdictsNeeded === null ? <Tag tone="info">Suggested</Tag> : <Tag>Needs more verdicts</Tag>;
  return (
    <Described suggestion={suggestion} standing={standing} cautions={obstacle ? [obstacle, ...warnings] : warnings}>
      <Fold title="Examples on both sides" opened={isReady}>
        <div className="trust-pair">
          <Examples
            title={effect === "allow" ? "Would run by itself" : "Would be denied"}
            examples={suggestion.covered}
          />
          <Examples title="Would still be asked about" examples={suggestion.notCovered} />
        </div>
      </Fold>
      {isReady && (
        <Group>
          {isAdmin ? <Button onClick={ask.open}>{verb}</Button> : <Text size="sm">An admin can accept this.</Text>}
        </Group>
      )}
      {asking && (
        <Ask title={`${verb}?`} verb="Accept" act={() => acceptSuggestion(id)} onClose={ask.close}>
          <Plain>{suggestion.message}</Plain>
          {suggestion.condition.free.length > 0 && (
            <Plain>{`Anything goes for ${suggestion.condition.free.join(", ")}.`}</Plain>
          )}
          <Plain>
            {effect === "allow"
              ? `Such calls by ${agent} will run without asking. A person still sees ${exactly(spotCheck)} of them, and if too many of those are wrong, this ends by itself.`
              : `Such calls by ${agent} will be denied without asking.`}
          </Plain>
        </Ask>
      )}
    </Described>
  );
}

function InForce({ suggestion }: { suggestion: Accepted }) {
  const { id, effect, acceptedBy, acceptedAt, void: why } = suggestion;
  const isAdmin = useSession().role === "admin";
  const [asking, ask] = useDisclosure();
  const standing = why ? (
    <Tag tone="warn">No effect now</Tag>
  ) : (
    <Tag tone="good">{effect === "allow" ? "Runs by itself" : "Denied"}</Tag>
  );
  return (
    <Described suggestion={suggestion} standing={standing} cautions={why ? [why] : []}>
      <Group>
        {isAdmin && (
          <Button variant="default" onClick={ask.open}>
            Revoke
          </Button>
        )}
        <span className="faint small">
          Accepted by <Plain>{acceptedBy}</Plain> <When at={acceptedAt} />, on the evidence above.
        </span>
      </Group>
      {asking && (
        <Ask title="Revoke this?" verb="Revoke" act={() => revokeSuggestion(id)} onClose={ask.close}>
          People will decide these calls again. Any suggestion that was earned on top of this one ends too. Only new
          verdicts can bring them back.
        </Ask>
      )}
    </Described>
  );
}

interface Props {
  suggestion: Offered | Accepted;
  standing: ReactNode;
  cautions: string[];
  children: ReactNode;
}

function Described({ suggestion, standing, cautions, children }: Props) {
  const { title, agent, model, message, condition, delta, policy } = suggestion;
  const isProven = "acceptedBy" in suggestion || suggestion.verdictsNeeded === null;
  return (
    <Stack component="article" gap="xs" className="suggestion" aria-label={`${title}, by ${agent}`}>
      <Group gap="xs">
        <h3>
          <Plain>{title}</Plain>
        </h3>
        {standing}
        <span className="faint small">
          <Plain>{model ? `${agent}, on ${model}` : agent}</Plain>
        </span>
      </Group>
      <div>
        <Plain>{message}</Plain>
      </div>
      <ul className="small">
        {condition.limits.map((limit) => (
          <li key={limit}>
            Only where <Plain>{limit}</Plain>.
          </li>
        ))}
        {condition.free.length > 0 && (
          <li>
            Anything goes for <Plain>{condition.free.join(", ")}</Plain>.
          </li>
        )}
        {isProven && <li>The bound is {exactly(1 - delta)} certain, as long as later calls are like these.</li>}
      </ul>
      {cautions.map((text) => (
        <Callout key={text} tone="warn" title="Bear in mind" text={text} />
      ))}
      {children}
      <Fold title="As lines of a policy">
        <Copyable text={policy} />
      </Fold>
    </Stack>
  );
}
