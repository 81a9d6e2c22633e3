import { Button, Modal, NativeSelect, Stack } from "@mantine/core";
import { useState } from "react";
import { Link, useNavigate } from "react-router";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { NewToken } from "../connections/NewToken";
import { EntryDialog } from "../library/EntryDialog";
import { choicesOf, useLibrary } from "../library/queries";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { Callout } from "../ui/Callout";
import { Copyable } from "../ui/Copyable";
import { Panel } from "../ui/Page";
import { plural } from "../values/format";
import { reveal } from "../values/hidden";
import { centerAddress } from "./BackToCenter";
import { settingsOf } from "./builder/draft";
import { type Agent, changeAgent } from "./queries";

type Errand = "token" | "webhook" | "template" | "archive" | "restore" | "delete";

/** What is done to an agent now and then. */
export function Manage({ agent }: { agent: Agent }) {
  const { id, status, canManage } = agent;
  const { role, baseUrl } = useSession();
  const navigate = useNavigate();
  const [errand, setErrand] = useState<Errand>();
  const [webhook, setWebhook] = useState<Schemas["WebhookSecret"]>();
  const [name, params, onClose] = [reveal(agent.name), { path: { id } }, () => setErrand(undefined)];
  const workspaces = useLibrary("workspaces").data?.filter((one) => agent.workspaceIds.includes(one.id));
  const [workspaceId, setWorkspaceId] = useState(agent.workspaceIds[0]);
  const address = `${baseUrl}${webhook?.path}`;
  const url = agent.workspaceIds.length > 1 ? `'${address}?workspaceId=${workspaceId}'` : address;
  const inUse = status !== "draft" && status !== "archived";
  const offer = (what: Errand, words: string) => (
    <Button variant="default" onClick={() => setErrand(what)}>
      {words}
    </Button>
  );
  return (
    <Panel title="Manage">
      <Stack gap="xs">
        <Button component={Link} to={`/log?agentId=${id}`} variant="default">
          See its actions
        </Button>
        {inUse && agent.hosting === "external" && role === "admin" && offer("token", "Create a token")}
        {inUse && agent.webhook && canManage && offer("webhook", "Create a webhook secret")}
        {offer("template", "Save as a template")}
        {canManage && inUse && offer("archive", "Archive")}
        {canManage && status === "archived" && offer("restore", "Restore")}
        {canManage && status === "draft" && offer("delete", "Delete the draft")}
      </Stack>
      {errand === "token" && <NewToken agent={agent} onClose={onClose} />}
      {errand === "template" && (
        <EntryDialog
          shelf="templates"
          start={{ name: agent.name, playbook: agent.playbook, agent: settingsOf(agent) }}
          onClose={onClose}
        />
      )}
      {errand === "webhook" && (
        <Ask
          title="Create a webhook secret?"
          verb="Create secret"
          act={() => answer(api.POST("/v1/agents/{id}/webhook-secret", { params })).then(setWebhook)}
          onClose={onClose}
        >
          Whoever has it can start runs of this agent. Any earlier secret stops working.
        </Ask>
      )}
      {webhook && !errand && (
        <Modal opened size="lg" title="Webhook" closeOnClickOutside={false} onClose={() => setWebhook(undefined)}>
          <Stack>
            <Callout tone="warn" title="Copy it now" text="Sayso cannot show this secret again." />
            {agent.workspaceIds.length > 1 && (
              <NativeSelect
                label="Workspace of the runs that it starts"
                data={choicesOf(workspaces)}
                value={workspaceId}
                onChange={({ target }) => setWorkspaceId(target.value)}
              />
            )}
            <Copyable text={`curl -X POST ${url} \\\n  -H 'Authorization: Bearer ${webhook.secret}'`} />
          </Stack>
        </Modal>
      )}
      {errand === "archive" && (
        <Ask
          title={`Archive ${name}?`}
          verb="Archive"
          act={() => changeAgent(id, { status: "archived" })}
          onClose={onClose}
        >
          It can then do nothing, and its open actions do not run. Its log is kept, and you can restore it.
          {agent.waitingApprovals > 0 && ` It has ${plural(agent.waitingApprovals, "item")} in the inbox.`}
          {agent.hosting === "hosted" && " Its runs are paused, and no more are started."}
        </Ask>
      )}
      {errand === "restore" && (
        <Ask
          title={`Restore ${name}?`}
          verb="Restore"
          act={() => changeAgent(id, { status: "paused" })}
          onClose={onClose}
        >
          It comes back paused, so that you can look at what it left waiting before you resume it.
        </Ask>
      )}
      {errand === "delete" && (
        <Ask
          danger
          title={`Delete ${name}?`}
          verb="Delete"
          act={() => answer(api.DELETE("/v1/agents/{id}", { params })).then(() => navigate(centerAddress()))}
          onClose={onClose}
        >
          This cannot be undone.
        </Ask>
      )}
    </Panel>
  );
}
