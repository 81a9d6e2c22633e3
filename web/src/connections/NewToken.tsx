import { NativeSelect, TextInput } from "@mantine/core";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { usePolicy } from "../api/queries";
import type { Schemas } from "../api/types";
import { Callout } from "../ui/Callout";
import { Copyable } from "../ui/Copyable";
import { useForm } from "../ui/form";
import { SecretDialog } from "./SecretDialog";

export const TOKENS = ["tokens"];

export const ROLES = [
  { value: "agent", label: "Agent: proposes actions" },
  { value: "reviewer", label: "Reviewer: decides them" },
  { value: "admin", label: "Admin: decides, and manages tokens" },
];
const LIFETIMES = [
  { value: "", label: "Never" },
  ...[1, 30, 90, 365].map((days) => ({ value: `${days}d`, label: days > 1 ? `After ${days} days` : "After a day" })),
];

interface Props {
  /** The token is for this agent. */
  agent?: { name: string; playbook: string | null };
  onAgentToken?: (secret: string) => void;
  onClose: () => void;
}

export function NewToken({ agent, onAgentToken, onClose }: Props) {
  const { values, text } = useForm<Schemas["NewToken"]>({
    name: agent?.name ?? "",
    role: "agent",
    playbook: agent?.playbook,
  });
  const playbooks = usePolicy().data?.playbooks.map(({ name }) => name) ?? [];
  const isAgent = values.role === "agent";

  async function create() {
    const body = {
      ...values,
      playbook: (isAgent && values.playbook) || null,
      worksFor: (isAgent && values.worksFor?.trim()) || null,
    };
    const { token } = await answer(api.POST("/v1/tokens", { body }));
    if (isAgent) onAgentToken?.(token);
    void refresh(TOKENS);
    return token;
  }

  const show = (token: string) => (
    <>
      <Callout tone="warn" title="Copy it now" text="Sayso cannot show this token again." />
      <Copyable text={token} />
    </>
  );

  return (
    <SecretDialog title="New token" verb="Create token" create={create} show={show} onClose={onClose}>
      <TextInput
        label="Name"
        description="Shown beside everything it does."
        required
        readOnly={!!agent}
        data-autofocus
        {...text("name")}
      />
      {!agent && <NativeSelect label="Role" data={ROLES} {...text("role")} />}
      {!agent && isAgent && playbooks.length > 0 && (
        <NativeSelect
          label="Playbook"
          data={[{ value: "", label: "None: every tool" }, ...playbooks]}
          {...text("playbook")}
        />
      )}
      {isAgent && (
        <TextInput
          label="Works for"
          description="The person whose own accounts it uses, once they allow that."
          placeholder="Optional"
          {...text("worksFor")}
        />
      )}
      <NativeSelect label="Expires" data={LIFETIMES} {...text("expiresAfter")} />
    </SecretDialog>
  );
}
