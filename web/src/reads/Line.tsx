import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import type { Tone } from "../ui/Tag";
import "./reads.css";

export function Line({ icon: Icon, tone = "plain", children }: { icon: LucideIcon; tone?: Tone; children: ReactNode }) {
  return (
    <div className="reads-line">
      <Icon size={16} data-tone={tone} />
      <div>{children}</div>
    </div>
  );
}
