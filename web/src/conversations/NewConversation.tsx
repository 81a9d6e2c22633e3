import { Checkbox, Input, TextInput } from "@mantine/core";
import { useState } from "react";
import { useNavigate } from "react-router";
import { answer, api } from "../api/client";
import { useUpstreams } from "../api/queries";
import type { Schemas } from "../api/types";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { Loaded } from "../ui/Loaded";
import { SomeOf } from "../ui/Options";
import type { Conversation } from "./live";

const ABOUT = {
  generate: "Approval gives you the request. Nothing is sent.",
  send: "Approval sends the request.",
  mcp: "An MCP server. Approval runs the call.",
};

/** The reader's own date, which Swedish writes as ISO does. */
const today = () => new Date().toLocaleDateString("sv");

/** With `replay`, the new conversation is that one played again. */
export function NewConversation({ replay, onClose }: { replay?: Conversation; onClose: () => void }) {
  const navigate = useNavigate();
  const isAdmin = useSession().role === "admin";
  const query = useUpstreams();
  const [title, setTitle] = useState(replay?.title ?? "");
  const [picked, setPicked] = useState(replay?.upstreams);
  const [group, setGroup] = useState(replay?.grouped ?? false);
  const [file, setFile] = useState<File>();

  const usable = (upstream: Schemas["UpstreamView"]) => isAdmin || upstream.kind === "openapi";
  const safest = query.data?.items.find(({ mode }) => mode === "generate");
  const upstreams = picked ?? (safest ? [safest.name] : []);

  async function start() {
    const body = { title: title.trim() || file?.name || null, upstreams, group, today: today() };
    const params = { path: { id: (await answer(api.POST("/v1/conversations", { body }))).id } };
    if (file) {
      const raw = { body: "", bodySerializer: () => file, headers: { "Content-Type": "application/octet-stream" } };
      try {
        await answer(api.POST("/v1/conversations/{id}/import", { params, ...raw }));
      } catch (error) {
        await api.DELETE("/v1/conversations/{id}", { params }).catch(() => undefined);
        throw error;
      }
      await answer(api.POST("/v1/conversations/{id}/end", { params }));
    }
    await navigate(`/conversations/${params.path.id}${replay ? `?play=${replay.id}` : ""}`);
  }

  return (
    <Ask
      title={replay ? "Play it again, as a new conversation" : "New conversation"}
      verb={replay ? "Play" : file ? "Import" : "Start"}
      disabled={!upstreams.length}
      act={start}
      onClose={onClose}
    >
      <TextInput
        label="Title"
        data-autofocus
        maxLength={256}
        value={title}
        onChange={({ target }) => setTitle(target.value)}
      />
      <Loaded query={query} what="the upstreams">
        {({ items }) => (
          <SomeOf
            label="It may propose calls to"
            description={items.some(usable) ? undefined : "The policy has no OpenAPI upstream yet."}
            value={upstreams}
            onChange={setPicked}
            options={items.map((upstream) => ({
              value: upstream.name,
              label: upstream.name,
              about: usable(upstream) ? ABOUT[upstream.mode ?? "mcp"] : "An MCP server, which an admin can choose.",
              disabled: !usable(upstream),
            }))}
          />
        )}
      </Loaded>
      <Checkbox
        label="Run its calls in the order proposed"
        size="xs"
        radius="sm"
        checked={group}
        onChange={({ target }) => setGroup(target.checked)}
      />
      {!replay && (
        <Input.Wrapper
          id="transcript-file"
          label="Transcript"
          description="As Zoom, Teams or Otter saves it: text, Word (.docx), WebVTT or SRT. With none, you type."
        >
          <input
            id="transcript-file"
            className="transcript-file"
            type="file"
            onChange={({ target }) => setFile(target.files?.[0])}
          />
        </Input.Wrapper>
      )}
    </Ask>
  );
}
