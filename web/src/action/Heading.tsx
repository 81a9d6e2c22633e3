import { Group } from "@mantine/core";
import { Bot, Clock, FolderOpen, Hourglass, type LucideIcon, User } from "lucide-react";
import type { ReactNode } from "react";
import type { Action } from "../api/types";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { Standing } from "./Standing";

function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <li>
      <Icon size={15} />
      <span>{children}</span>
    </li>
  );
}

const Name = ({ children }: { children: string }) => (
  <b>
    <Plain>{children}</Plain>
  </b>
);

export function Heading({ action }: { action: Action }) {
  const waiting = action.executionStatus === "pending_approval";
  return (
    <header>
      <Group gap={6}>
        <h2 className="card-title">
          <Plain>{action.title}</Plain>
        </h2>
        <Standing action={action} />
        {waiting && action.draft && <Tag>Draft</Tag>}
        {waiting && action.urgency === "high" && <Tag tone="warn">High urgency</Tag>}
        {action.originalArguments && <Tag>Edited</Tag>}
      </Group>
      <ul className="card-facts">
        <Fact icon={Bot}>
          {waiting ? "Asked by" : "From"} <Name>{action.agent}</Name>
        </Fact>
        {action.subjectId && (
          <Fact icon={FolderOpen}>
            Record <Name>{action.subjectId}</Name>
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
