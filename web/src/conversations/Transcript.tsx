import { ActionIcon, Button } from "@mantine/core";
import { ListPlus, MessagesSquare } from "lucide-react";
import { useEffect, useRef, useState } from "react";
import { Empty } from "../ui/Empty";
import { Plain } from "../ui/Plain";
import { pieces, type Span } from "./evidence";
import type { Chunk, Conversation, Proposal } from "./live";

const SHOWN = 200;
const NEAR_THE_END_PX = 60;

interface Props {
  conversation: Conversation;
  chunks: Chunk[];
  proposals: Proposal[];
  /** The key of the proposal whose words stand out. */
  chosen?: string;
  onPropose: (line: Chunk) => void;
}

export function Transcript({ conversation, chunks, proposals, chosen, onPropose }: Props) {
  const box = useRef<HTMLElement>(null);
  const following = useRef(true);
  const [shown, setShown] = useState(SHOWN);
  const lines = standing(chunks);
  const spans = spansByTurn(proposals, chosen);
  const firstChosen = lines.findIndex(({ turn }) => spans.get(turn)?.some((span) => span.chosen));
  const from = Math.max(0, Math.min(lines.length - shown, firstChosen < 0 ? Infinity : firstChosen));

  useEffect(() => {
    if (following.current && !chosen) box.current?.scrollTo(0, box.current.scrollHeight);
  }, [chunks, chosen]);
  useEffect(() => {
    box.current?.querySelector("[data-mark=chosen]")?.scrollIntoView({ block: "nearest" });
  }, [chosen]);

  return (
    <section
      ref={box}
      className="transcript"
      aria-label="Transcript"
      tabIndex={0}
      onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
        following.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END_PX;
      }}
    >
      {from > 0 && (
        <Button variant="subtle" display="block" mx="auto" onClick={() => setShown(lines.length - from + SHOWN)}>
          Show earlier lines
        </Button>
      )}
      {lines.length ? (
        <ol>
          {lines.slice(from).map((chunk) => (
            <Line
              key={chunk.number}
              chunk={chunk}
              spans={spans.get(chunk.turn)}
              onPropose={chunk.turn && chunk.turn <= conversation.planned ? () => onPropose(chunk) : undefined}
            />
          ))}
        </ol>
      ) : conversation.redacted ? (
        <Empty icon={MessagesSquare} title="The transcript was removed" text="Retention or a redaction removed it." />
      ) : (
        <Empty icon={MessagesSquare} title="Nothing has been said" text="Words appear here as they arrive." />
      )}
    </section>
  );
}

function Line({ chunk, spans, onPropose }: { chunk: Chunk; spans?: Span[]; onPropose?: () => void }) {
  return (
    <li data-interim={!chunk.final || undefined}>
      <b>
        <Plain>{chunk.speaker}</Plain>
      </b>
      <p>
        {(spans ? pieces(chunk.text, spans) : [{ text: chunk.text, mark: undefined }]).map(({ text, mark }, index) =>
          mark ? (
            <mark key={index} data-mark={mark}>
              <Plain>{text}</Plain>
            </mark>
          ) : (
            <Plain key={index}>{text}</Plain>
          ),
        )}
      </p>
      {chunk.problem && <div className="faint small">{chunk.problem}</div>}
      {onPropose && (
        <ActionIcon
          className="line-propose"
          variant="subtle"
          color="gray"
          title="Propose a call from this line"
          aria-label={`Propose a call from line ${chunk.number}`}
          onClick={onPropose}
        >
          <ListPlus size={16} />
        </ActionIcon>
      )}
    </li>
  );
}

/** Some sources give each interim chunk a number of its own, and then the speaker's next one replaces it. */
function standing(chunks: Chunk[]): Chunk[] {
  const latest = new Map(chunks.map(({ speaker, number }) => [speaker, number]));
  return chunks.filter(({ final, speaker, number }) => final || latest.get(speaker) === number);
}

function spansByTurn(proposals: Proposal[], chosen?: string): Map<number | null, Span[]> {
  const spans = new Map<number | null, Span[]>();
  for (const { key, evidence } of proposals) {
    for (const { turn, start, end } of evidence) {
      spans.set(turn, [...(spans.get(turn) ?? []), { start, end, chosen: key === chosen }]);
    }
  }
  return spans;
}
