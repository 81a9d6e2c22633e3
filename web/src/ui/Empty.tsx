import { Text, Title } from "@mantine/core";
import type { LucideIcon } from "lucide-react";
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
