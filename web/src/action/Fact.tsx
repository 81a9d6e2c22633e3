import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { Link } from "react-router";
import { Plain } from "../ui/Plain";

export function Fact({ icon: Icon, children }: { icon: LucideIcon; children: ReactNode }) {
  return (
    <li>
      <Icon size={15} />
      <span>{children}</span>
    </li>
  );
}

export function Name({ agentId, children }: { agentId?: string | false; children: string }) {
  const name = (
    <b>
      <Plain>{children}</Plain>
    </b>
  );
  return agentId ? <Link to={`/agents/${agentId}`}>{name}</Link> : name;
}
