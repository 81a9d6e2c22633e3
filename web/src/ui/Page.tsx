import { Group, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { type ReactNode, useId } from "react";

interface Props {
  title: string;
  about?: string;
  controls?: ReactNode;
  children: ReactNode;
}

export function Page({ title, about, controls, children }: Props) {
  useDocumentTitle(`${title} · Sayso`);
  return (
    <div className="page">
      <Group justify="space-between" align="flex-start">
        <div>
          <Title order={1}>{title}</Title>
          <Text c="dimmed" size="sm">
            {about}
          </Text>
        </div>
        {controls}
      </Group>
      {children}
    </div>
  );
}

export function Panel({ title, about, controls, children }: Props) {
  const id = useId();
  return (
    <section className="panel" aria-labelledby={id}>
      <Group justify="space-between" align="flex-start" mb="sm">
        <div>
          <Title order={2} id={id}>
            {title}
          </Title>
          <Text c="dimmed" size="sm">
            {about}
          </Text>
        </div>
        {controls}
      </Group>
      {children}
    </section>
  );
}
