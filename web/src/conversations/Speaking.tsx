import { Button, TextInput } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { useEffect, useState } from "react";
import { answer, api } from "../api/client";
import { useSession } from "../session/session";
import { Loaded } from "../ui/Loaded";
import { Refusal } from "../ui/Refusal";
import type { Conversation, Live } from "./live";
import { useScript } from "./queries";

const WORD_MS = 140;
const BREATH_MS = 700;

/** For typing a line into a conversation of one's own. */
export function Composer({ conversation }: { conversation: Conversation }) {
  const [speaker, setSpeaker] = useState(useSession().name);
  const [text, setText] = useState("");
  const { mutate, data, error, isPending } = useMutation({
    mutationFn: (number: number) => {
      const body = { items: [{ number, speaker, text }] };
      return answer(api.POST("/v1/conversations/{id}/chunks", { params: { path: { id: conversation.id } }, body }));
    },
    onSuccess: () => setText(""),
  });
  return (
    <form
      className="speaking"
      onSubmit={(event) => {
        event.preventDefault();
        mutate(Math.max(conversation.lastNumber, data?.items[0]?.number ?? 0) + 1);
      }}
    >
      <Refusal error={error} />
      <TextInput
        aria-label="Speaker"
        w="7rem"
        required
        maxLength={256}
        value={speaker}
        onChange={({ target }) => setSpeaker(target.value)}
      />
      <TextInput
        aria-label="Words"
        placeholder="Type what is said"
        flex={1}
        required
        maxLength={4000}
        readOnly={isPending}
        value={text}
        onChange={({ target }) => setText(target.value)}
      />
      <Button type="submit" variant="default" loading={isPending}>
        Say
      </Button>
    </form>
  );
}

/** Streams another conversation's words into this one, as a transcriber would. It goes on from what is stored. */
export function Player({ source, turns, send }: { source: string; turns: number; send: Live["send"] }) {
  const script = useScript(source);
  const lines = script.data;
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (!lines || !send || paused) return;
    const line = lines[turns];
    if (!line) return send({ type: "end" });
    const words = line.text.split(" ");
    const say = (count: number) => {
      const final = count === words.length;
      send({ number: turns + 1, speaker: line.speaker, text: words.slice(0, count).join(" "), final });
      if (!final) timer = setTimeout(say, WORD_MS, count + 1);
    };
    let timer = setTimeout(say, BREATH_MS, 1);
    return () => clearTimeout(timer);
  }, [lines, turns, send, paused]);
  return (
    <div className="speaking faint small">
      <Loaded query={script} what="the conversation to play">
        {({ length }) => (
          <>
            <span className="playing">
              {paused ? "Paused at" : "Playing"} line {Math.min(turns + 1, length)} of {length}.
              {!paused && " It pauses when you leave, and goes on when you open it again in this browser."}
            </span>
            <Button size="compact-sm" variant="default" onClick={() => setPaused(!paused)}>
              {paused ? "Resume" : "Pause"}
            </Button>
          </>
        )}
      </Loaded>
    </div>
  );
}
