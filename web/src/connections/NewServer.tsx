import { TextInput } from "@mantine/core";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { UPSTREAMS } from "../api/queries";
import { Ask } from "../ui/Ask";
import { useForm } from "../ui/form";

export function NewServer({ onClose }: { onClose: () => void }) {
  const { values, text } = useForm<Partial<Record<"name" | "url" | "authorization" | "prefix", string | null>>>({});
  async function add() {
    const given = (name: keyof typeof values) => values[name]?.trim() ?? "";
    const headers: Record<string, string> = given("authorization") ? { Authorization: given("authorization") } : {};
    const body = { name: given("name"), url: given("url"), prefix: given("prefix"), headers };
    await answer(api.POST("/v1/upstreams", { body }));
    await refresh(UPSTREAMS);
  }
  return (
    <Ask size="lg" title="Add an MCP server" verb="Add server" act={add} onClose={onClose}>
      <TextInput
        label="Name"
        description="Letters, digits, hyphens and underscores."
        required
        maxLength={40}
        data-autofocus
        {...text("name")}
      />
      <TextInput
        label="Address"
        description="Every change through this server will wait for a person."
        type="url"
        placeholder="https://"
        required
        {...text("url")}
      />
      <TextInput
        label="Authorization header"
        description="Optional, such as Bearer and a token. It is stored encrypted, and never shown again."
        type="password"
        autoComplete="new-password"
        {...text("authorization")}
      />
      <TextInput
        label="Prefix"
        description="Optional. It goes before its tools' names, to tell them from another server's."
        maxLength={40}
        {...text("prefix")}
      />
    </Ask>
  );
}
