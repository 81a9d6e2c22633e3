import { Badge } from "@mantine/core";
import type { ReactNode } from "react";

export type Tone = "plain" | "info" | "good" | "warn" | "bad";

export function Tag({ tone = "plain", children }: { tone?: Tone; children: ReactNode }) {
  return (
    <Badge component="span" className="tag" data-tone={tone} radius="sm" px={7}>
      {children}
    </Badge>
  );
}
