import { Group, Text, Title } from "@mantine/core";
import { useDocumentTitle } from "@mantine/hooks";
import { type ReactNode, useId } from "react";
import { Back } from "./Back";

interface Props {
  title: string;
  about?: string;
  controls?: ReactNode;
  children: ReactNode;
}

export function Page({ title, about, controls, back, children }: Props & { back?: { to: string; name: string } }) {
  useDocumentTitle(`${title} · Sayso`);
  return (
    <div className="page">
      {back && <Back to={back.to}>{back.name}</Back>}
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
