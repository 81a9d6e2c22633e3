import { Button, Text, Title } from "@mantine/core";
import { type LucideIcon, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Plain } from "./Plain";

interface Props {
  icon: LucideIcon;
  title: string;
  text: string;
  children?: ReactNode;
}

export function Empty({ icon: Icon, title, text, children }: Props) {
  return (
    <div className="empty">
      <Icon size={24} />
      <Title order={2}>{title}</Title>
      <Text c="dimmed" size="sm">
        <Plain>{text}</Plain>
      </Text>
      {children}
    </div>
  );
}

export function NothingMatches({ text, onClear }: { text: string; onClear: () => void }) {
  return (
    <Empty icon={SearchX} title="Nothing matches" text={text}>
      <Button variant="default" onClick={onClear}>
        Show everything
      </Button>
    </Empty>
  );
}
