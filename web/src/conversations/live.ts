/** One conversation, kept current over its WebSocket. */
import { useEffect, useState } from "react";
import { ROOT } from "../api/root";
import type { Schemas } from "../api/types";
import { parseAnswer } from "../values/json";

export type Conversation = Schemas["ConversationView"];
export type Chunk = Schemas["ChunkView"];
export type Proposal = Schemas["ProposalView"];
export type Said = Schemas["NewChunk"] | { type: "end" };

type Message =
  | { type: "ready" | "conversation"; conversation: Conversation }
  | { type: "chunk"; chunk: Chunk }
  | { type: "proposal"; proposal: Proposal }
  | { type: "error"; problem: Schemas["Problem"] }
  | { type: "ack" };

export interface Live {
  conversation?: Conversation;
  chunks: Chunk[];
  proposals: Proposal[];
  /** Only while the connection is open and has caught up. */
  send?: (said: Said) => void;
  refusal?: string;
}

const RECONNECT_MS = 2000;
const DRAW_MS = 40;

export function useLive(id: string): Live {
  const [live, setLive] = useState<Live>({ chunks: [], proposals: [] });
  useEffect(() => follow(id, setLive), [id]);
  return live;
}

function follow(id: string, report: (live: Live) => void): () => void {
  const chunks = new Map<number, Chunk>();
  const proposals = new Map<string, Proposal>();
  const rest: Omit<Live, "chunks" | "proposals"> = {};
  let socket: WebSocket;
  let drawing: number | undefined;
  let reconnecting: number | undefined;

  function draw() {
    drawing ??= setTimeout(() => {
      drawing = undefined;
      const inOrder = [...chunks.values()].sort((one, other) => one.number - other.number);
      report({ ...rest, chunks: inOrder, proposals: [...proposals.values()] });
    }, DRAW_MS);
  }

  function connect() {
    const address = `${location.origin.replace(/^http/, "ws")}${ROOT}/v1/conversations/${encodeURIComponent(id)}/stream`;
    const opened = (socket = new WebSocket(`${address}?transcript=true`));
    const send = (said: Said) => opened.send(JSON.stringify(said));
    opened.onmessage = ({ data }: MessageEvent<string>) => {
      const message = parseAnswer(data) as Message;
      if (message.type === "chunk") chunks.set(message.chunk.number, message.chunk);
      if (message.type === "proposal") proposals.set(message.proposal.key, message.proposal);
      if (message.type === "error") rest.refusal = message.problem.detail;
      if (message.type === "ack") rest.refusal = undefined;
      if (message.type === "conversation") {
        Object.assign(rest, { conversation: message.conversation, send });
        if (message.conversation.redacted) chunks.clear();
      }
      draw();
    };
    opened.onclose = () => {
      rest.send = rest.refusal = undefined;
      draw();
      reconnecting = setTimeout(connect, RECONNECT_MS);
    };
  }

  connect();
  return () => {
    socket.onclose = socket.onmessage = null;
    socket.close();
    clearTimeout(drawing);
    clearTimeout(reconnecting);
  };
}
