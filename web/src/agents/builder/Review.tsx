import { Button, Group, Title } from "@mantine/core";
import { Edit } from "../../proposal/Edit";
import { useSession } from "../../session/session";
import { Callout } from "../../ui/Callout";
import { Loaded } from "../../ui/Loaded";
import { Plain } from "../../ui/Plain";
import type { JsonObject } from "../../values/json";
import { Access } from "../Access";
import { type Agent, useAccess, useServerTitles } from "../queries";
import { Settings, useFacts } from "../Settings";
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

/** All that can be changed, in the words of the rest of the page. */
function useDescription(draft: Draft): JsonObject {
  const { name, avatar, goal, description, script, schedule, permissions } = draft;
  const titled = useServerTitles();
  const described = {
    ...{ name, avatar, goal, description, builtInRules: script },
    ...useFacts(draft),
    taskOfScheduledRuns: schedule?.task,
    chosenTools: permissions && titled(permissions.join(", ")),
  };
  return Object.fromEntries(Object.entries(described).map(([label, value]) => [label, value || "None"]));
}

interface ChangesProps {
  agent: Agent;
  before: Draft;
  after: Draft;
  unsaved: boolean;
  busy: boolean;
}

export function ReviewChanges({ agent, before, after, unsaved, busy }: ChangesProps) {
  const { role } = useSession();
  const [was, willBe, titled] = [useDescription(before), useDescription(after), useServerTitles()];
  const asked = agent.accessRequestId && agent.accessRequest?.asksFor;
  return (
    <>
      <Settings of={after} />
      <Title order={2} mt="xs">
        What changes
      </Title>
      {unsaved ? <Edit before={was} after={willBe} labels={{}} /> : "Nothing yet."}
      {before.name !== after.name && (
        <Callout
          tone="plain"
          title="It keeps everything under its new name"
          text="Its tokens, runs, notes and approvals stay with it, and its earlier actions keep the name that they were made under. A token that is later made for the old name starts another agent."
        />
      )}
      {asked && (
        <Callout
          tone="info"
          title="Its request for more access is still waiting"
          text={`It asks for ${titled(asked.join("; "))}. If you change its access, a new request takes the place of that one, for whatever it still needs.`}
        />
      )}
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
