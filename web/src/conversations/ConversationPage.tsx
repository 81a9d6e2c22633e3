import { Button, Group, SegmentedControl, Title } from "@mantine/core";
import { useDisclosure, useDocumentTitle } from "@mantine/hooks";
import { Play } from "lucide-react";
import { useState } from "react";
import { useNavigate, useParams } from "react-router";
import { Card } from "../action/Card";
import { useAction } from "../api/queries";
import { useSession } from "../session/session";
import { useAddress } from "../ui/address";
import { Back } from "../ui/Back";
import { Callout } from "../ui/Callout";
import { Loaded, Loading } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { count } from "../values/format";
import "./conversations.css";
import { FromLine } from "./FromLine";
import { type Chunk, type Conversation, useLive } from "./live";
import { NewConversation } from "./NewConversation";
import { usePlaybackSource } from "./playback";
import { Progress, titleOf } from "./Progress";
import { Proposals } from "./Proposals";
import { useConversation } from "./queries";
import { Composer, Player } from "./Speaking";
import { Transcript } from "./Transcript";

export function ConversationPage() {
  const { id = "", actionId } = useParams();
  return (
    <Loaded query={useConversation(id)} what="this conversation">
      {(first) => <Room key={id} first={first} actionId={actionId} />}
    </Loaded>
  );
}

function Room({ first, actionId }: { first: Conversation; actionId?: string }) {
  const { conversation: current, chunks, proposals, send, refusal } = useLive(first.id);
  const conversation = current ?? first;
  const session = useSession();
  const address = useAddress();
  const navigate = useNavigate();
  const [line, setLine] = useState<Chunk>();
  const [pointed, setPointed] = useState<string>();
  const [side, setSide] = useState("transcript");
  const [replaying, replay] = useDisclosure();
  useDocumentTitle(`${titleOf(conversation)} · Sayso`);

  const here = `/conversations/${conversation.id}`;
  const source = usePlaybackSource(conversation);
  const linkTo = (id: string) => `${here}/${id}${address.search}`;
  const isOwn = conversation.createdBy === session.name;
  const isOpen = !conversation.endedAt;
  const chosen = actionId ? proposals.find(({ action }) => action?.id === actionId)?.key : pointed;

  return (
    <div className="talk" data-side={actionId ? "card" : side}>
      <header className="talk-head">
        <div>
          <Back to="/conversations">Conversations</Back>
          <Group gap="xs">
            <Title order={1}>
              <Plain>{titleOf(conversation)}</Plain>
            </Title>
            {current && !send ? <Tag tone="warn">Reconnecting</Tag> : <Progress conversation={conversation} />}
            <span className="faint small">For {conversation.upstreams.join(", ")}</span>
          </Group>
        </div>
        {isOpen && (isOwn || session.role === "admin") && (
          <Button variant="default" disabled={!send} onClick={() => send?.({ type: "end" })}>
            End
          </Button>
        )}
        {!isOpen && chunks.length > 0 && (
          <Button variant="default" leftSection={<Play size={15} />} onClick={replay.open}>
            Play again
          </Button>
        )}
        {replaying && <NewConversation replay={conversation} onClose={replay.close} />}
        {conversation.problem && (
          <Callout tone="warn" title="What is said is kept, and will be planned later" text={conversation.problem} />
        )}
        {refusal && <Callout tone="bad" urgent title="That did not go through" text={refusal} />}
        <SegmentedControl
          className="talk-sides"
          aria-label="Show"
          value={side}
          onChange={setSide}
          data={[
            { value: "transcript", label: "Transcript" },
            { value: "proposals", label: `Proposals (${count(proposals.length)})` },
          ]}
        />
      </header>
      <div className="talk-said">
        {current ? (
          <Transcript
            conversation={conversation}
            chunks={chunks}
            proposals={proposals}
            chosen={chosen}
            onPropose={setLine}
          />
        ) : (
          <Loading what="the transcript" />
        )}
        {line && (
          <FromLine
            conversation={conversation}
            line={line}
            onProposed={(id) => void navigate(linkTo(id))}
            onClose={() => setLine(undefined)}
          />
        )}
        {current && isOwn && isOpen && source && <Player source={source} turns={current.turns} send={send} />}
        {current && isOwn && isOpen && !source && <Composer conversation={current} />}
      </div>
      <section className="talk-proposed" aria-label="Proposals">
        {actionId ? (
          <>
            <Back to={here + address.search}>All proposals ({count(proposals.length)})</Back>
            <Opened id={actionId} />
          </>
        ) : (
          current && <Proposals proposals={proposals} linkTo={linkTo} onPoint={setPointed} />
        )}
      </section>
    </div>
  );
}

function Opened({ id }: { id: string }) {
  return (
    <Loaded query={useAction(id)} what="this proposal">
      {(action) => <Card key={id} action={action} />}
    </Loaded>
  );
}
