import { Button, Group, Title } from "@mantine/core";
import { Edit } from "../../proposal/Edit";
import { useSession } from "../../session/session";
import { Callout } from "../../ui/Callout";
import { Loaded } from "../../ui/Loaded";
import { Plain } from "../../ui/Plain";
import { type JsonObject, parseExact, writeExact } from "../../values/json";
import { Access } from "../Access";
import { type Agent, useAccess } from "../queries";
import { Settings } from "../Settings";
import type { Draft } from "./draft";

/** The draft as it is stored, which is what the button enables. */
export function ReviewDraft({ agent, busy }: { agent: Agent; busy: boolean }) {
  const access = useAccess(agent);
  return (
    <>
      <div>
        <b>
          <Plain>{agent.name}</Plain>
        </b>
        <div>
          <Plain>{agent.goal ?? ""}</Plain>
        </div>
      </div>
      <Settings of={agent} />
      <Title order={2} mt="xs">
        What it will be able to do
      </Title>
      <Loaded query={access} what="the access list">
        {(list) => <Access list={list} />}
      </Loaded>
      {agent.missing.length > 0 && (
        <Callout tone="warn" title="It cannot be enabled yet" text={`It still needs ${agent.missing.join(", ")}.`} />
      )}
      <Group justify="flex-end" className="builder-foot">
        <span className="faint small">Until you create it, it is kept as a draft.</span>
        <Button type="submit" disabled={agent.missing.length > 0 || !access.data} loading={busy}>
          Create agent
        </Button>
      </Group>
    </>
  );
}

const exact = (draft: Draft) => parseExact(writeExact(draft)) as JsonObject;
const LABELS = { mcpIds: "Servers", connectorIds: "Connectors", autonomyLevel: "Autonomy", memoryScopes: "Memory" };

export function ReviewChanges(props: { before: Draft; after: Draft; unsaved: boolean; busy: boolean }) {
  const { before, after, unsaved, busy } = props;
  const { role } = useSession();
  return (
    <>
      <Settings of={after} />
      <Title order={2} mt="xs">
        What changes
      </Title>
      {unsaved ? <Edit before={exact(before)} after={exact(after)} labels={LABELS} /> : "Nothing yet."}
      <Group justify="flex-end" className="builder-foot">
        <span className="faint small">
          Changes apply at once, also to its waiting actions.
          {role !== "admin" && " Elevated access waits for an admin."}
        </span>
        <Button type="submit" disabled={!unsaved} loading={busy}>
          Save changes
        </Button>
      </Group>
    </>
  );
}
