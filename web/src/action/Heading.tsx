import { Group } from "@mantine/core";
import {
  Bot,
  Clock,
  FolderOpen,
  Gauge,
  Hourglass,
  KeyRound,
  PencilLine,
  Route,
  Undo2,
  User,
  Users,
} from "lucide-react";
import { Link } from "react-router";
import type { Action } from "../api/types";
import { Membership } from "../group/Membership";
import { addressOf } from "../trust/queries";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { Fact, Name } from "./Fact";
import { Standing } from "./Standing";

export function Heading({ action }: { action: Action }) {
  const { administrative } = action;
  const waiting = action.executionStatus === "pending_approval";
  const changedAgent = administrative && typeof action.arguments?.agentId === "string" && action.arguments.agentId;
  return (
    <header>
      <Group gap={6}>
        <h2 className="card-title">
          <Plain>{action.title}</Plain>
        </h2>
        <Standing action={action} />
        {action.undoes && <Tag>Undo</Tag>}
        {administrative && <Tag>Sayso's settings</Tag>}
        {waiting && action.draft && <Tag>Draft</Tag>}
        {waiting && action.urgentBecause && <Tag tone="warn">High urgency: {action.urgentBecause}</Tag>}
        {action.originalArguments && <Tag>{action.corrects ? "Corrected" : "Edited"}</Tag>}
      </Group>
      <ul className="card-facts">
        <Fact icon={administrative ? User : Bot}>
          {waiting ? "Asked by" : "From"} <Name agentId={!administrative && action.agentId}>{action.agent}</Name>
        </Fact>
        {action.account ? (
          <Fact icon={KeyRound}>
            In the account of <Name>{action.account}</Name>
          </Fact>
        ) : (
          action.worksFor && (
            <Fact icon={User}>
              Working for <Name>{action.worksFor}</Name>
            </Fact>
          )
        )}
        {action.subjectId && (
          <Fact icon={changedAgent ? Bot : FolderOpen}>
            {changedAgent ? "Agent" : "Record"} <Name agentId={changedAgent}>{action.subjectId}</Name>
          </Fact>
        )}
        {changedAgent && typeof action.arguments?.actionType === "string" && (
          <Fact icon={Gauge}>
            <Link to={addressOf({ agentId: changedAgent, actionType: action.arguments.actionType })}>The evidence</Link>
          </Fact>
        )}
        {action.runId && (
          <Fact icon={Route}>
            <Link to={`/agents/runs/${action.runId}`}>Its run</Link>
          </Fact>
        )}
        {action.groupKey && <Membership action={action} />}
        {action.undoes && (
          <Fact icon={Undo2}>
            <Link to={`/log/${action.undoes}`}>The action that it undoes</Link>
          </Fact>
        )}
        {action.corrects && (
          <Fact icon={PencilLine}>
            <Link to={`/log/${action.corrects}`}>The failed call that it corrects</Link>
          </Fact>
        )}
        {action.reviewers && (
          <Fact icon={Users}>
            Reviewers <Name>{action.reviewers.join(", ")}</Name>
          </Fact>
        )}
        {action.targetUserId && (
          <Fact icon={User}>
            For <Name>{action.targetUserId}</Name>
          </Fact>
        )}
        <Fact icon={Clock}>
          <When at={action.createdAt} />
        </Fact>
        {action.expiresAt && (
          <Fact icon={Hourglass}>
            {action.executionStatus === "expired" ? "Expired" : "Expires"} <When at={action.expiresAt} />
          </Fact>
        )}
      </ul>
    </header>
  );
}
