import { Text, TextInput } from "@mantine/core";
import { useState } from "react";
import { answer, api } from "../api/client";
import { Ask } from "../ui/Ask";
import { Loaded } from "../ui/Loaded";
import { OneOf } from "../ui/Options";
import { Plain } from "../ui/Plain";
import type { Chunk, Conversation } from "./live";
import { useToolChoices } from "./queries";

const SHOWN = 8;
const ABOUT_LENGTH = 140;

interface Props {
  conversation: Conversation;
  line: Chunk;
  onProposed: (actionId: string) => void;
  onClose: () => void;
}

/** Where the planner missed a request, a person chooses the tool. */
export function FromLine({ conversation: { id, upstreams }, line, onProposed, onClose }: Props) {
  const query = useToolChoices(id);
  const [tool, setTool] = useState("");
  const [sought, setSought] = useState("");
  const tools = query.data?.items ?? [];
  const words = sought.toLowerCase().split(/\s+/);
  const found = tools.filter(({ name, title, description }) =>
    words.every((word) => `${name} ${title} ${description ?? ""}`.toLowerCase().includes(word)),
  );
  const shown = found.slice(0, SHOWN);

  async function propose() {
    const body = { number: line.number, tool };
    const { action } = await answer(api.POST("/v1/conversations/{id}/proposals", { params: { path: { id } }, body }));
    if (action) onProposed(action.id);
  }

  return (
    <Ask
      title="Propose a call from this line"
      verb="Propose"
      disabled={!shown.some(({ name }) => name === tool)}
      act={propose}
      onClose={onClose}
    >
      <blockquote className="chosen-line">
        <Plain>{line.text}</Plain>
      </blockquote>
      {tools.length > SHOWN && (
        <TextInput label="Find a tool" value={sought} onChange={({ target }) => setSought(target.value)} />
      )}
      <Loaded query={query} what="the tools">
        {() =>
          shown.length ? (
            <OneOf
              label="What does it ask for?"
              description="Sayso fills in what the line gives. You add the rest, and it waits for approval."
              value={tool}
              onChange={setTool}
              options={shown.map(({ name, title, description }) => ({
                value: name,
                label: upstreams.length > 1 ? `${title} (${name.split(".")[0]})` : title,
                about: description?.split("\n")[0]?.slice(0, ABOUT_LENGTH),
              }))}
            />
          ) : (
            <Text size="sm">
              {tools.length
                ? "No tool has these words."
                : "None of this conversation's tools is open to you. Ask an admin."}
            </Text>
          )
        }
      </Loaded>
      {found.length > SHOWN && <div className="faint small">{found.length - SHOWN} more can be found by name.</div>}
    </Ask>
  );
}
