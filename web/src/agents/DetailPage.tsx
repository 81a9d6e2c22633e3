import { Button, Group, Stack, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { Pencil } from "lucide-react";
import { Link, useParams } from "react-router";
import { gist } from "../action/words";
import { useActions } from "../api/queries";
import { Runs } from "../runs/Runs";
import { Loaded } from "../ui/Loaded";
import { More } from "../ui/More";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { reveal } from "../values/hidden";
import { Access } from "./Access";
import { BackToCenter } from "./BackToCenter";
import { AgentStatus, Avatar } from "./Badges";
import { Controls } from "./Controls";
import { Manage } from "./Manage";
import { Notes } from "./Notes";
import { Notices } from "./Notices";
import { type Agent, useAccess, useAgent } from "./queries";
import { Settings } from "./Settings";

export function DetailPage() {
  const { id = "" } = useParams();
  const query = useAgent(id);
  useDocumentTitle(`${reveal(query.data?.name ?? "Agent")} · Sayso`);
  return (
    <div className="page">
      <BackToCenter />
      <Loaded query={query} what="this agent">
        {(agent) => <Detail key={id} agent={agent} />}
      </Loaded>
    </div>
  );
}

function Detail({ agent }: { agent: Agent }) {
  const access = useAccess(agent);
  return (
    <>
      <header className="agent-head">
        <Avatar {...agent} />
        <div>
          <div className="tags">
            <Title order={1}>
              <Plain>{agent.name}</Plain>
            </Title>
            <AgentStatus agent={agent} />
          </div>
          <div className="faint small">
            <Plain>{agent.createdBy ? `Made by ${agent.createdBy}` : "Came with its first token"}</Plain>,{" "}
            <When at={agent.createdAt} />
          </div>
        </div>
        <Group gap="xs">
          <Controls agent={agent} />
          {agent.canManage && (
            <Button
              component={Link}
              to={`/agents/build/${agent.id}`}
              variant={agent.status === "draft" ? "filled" : "default"}
              leftSection={<Pencil size={16} />}
            >
              {agent.status === "draft" ? "Continue building" : "Edit"}
            </Button>
          )}
        </Group>
      </header>
      <Notices agent={agent} />
      <div className="with-rail wide-rail">
        <Stack>
          <Panel title="Goal">
            {agent.goal ? <Plain>{agent.goal}</Plain> : <i className="faint">None is written down.</i>}
            {agent.description && (
              <div className="faint small">
                <Plain>{agent.description}</Plain>
              </div>
            )}
          </Panel>
          {agent.waitingApprovals > 0 && <Waiting agent={agent} />}
          {agent.hosting === "hosted" && agent.status !== "draft" && <Runs agent={agent} />}
          <Panel title={access.data?.inForce === false ? "What it could do if enabled" : "What it can do"}>
            <Loaded query={access} what="the access list">
              {(list) => <Access list={list} />}
            </Loaded>
          </Panel>
          {agent.canManage && agent.status !== "draft" && agent.memoryScopes.includes("personal") && (
            <Notes title="Its own notes" scope="personal" ownerId={agent.id} />
          )}
        </Stack>
        <aside className="rail" aria-label="About this agent">
          <Panel title="Settings">
            <Settings of={agent} nextRunAt={agent.nextRunAt} />
          </Panel>
          <Manage agent={agent} />
        </aside>
      </div>
    </>
  );
}

function Waiting({ agent }: { agent: Agent }) {
  const { query, items } = useActions("/v1/inbox", {
    agentId: agent.id,
    executionStatus: ["pending_approval"],
    limit: 10,
  });
  return (
    <Panel title="Waiting for approval">
      <Loaded query={query} what="its waiting actions">
        {() => (
          <ul className="lines">
            {items.map((action) => (
              <li key={action.id}>
                <div className="spread">
                  <Link className="row-link" to={`/inbox/${action.id}?agentId=${agent.id}`}>
                    <Plain>{action.title}</Plain>
                  </Link>
                  <span className="faint small">
                    <When at={action.createdAt} />
                  </span>
                </div>
                <div className="clipped faint small">
                  <Plain>{gist(action)}</Plain>
                </div>
              </li>
            ))}
          </ul>
        )}
      </Loaded>
      <More query={query}>Show more</More>
    </Panel>
  );
}
