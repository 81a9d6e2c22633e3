import { Alert } from "@mantine/core";
import { CircleAlert, CircleCheck, Info, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { Plain } from "./Plain";
import type { Tone } from "./Tag";

const ICONS = { plain: Info, info: Info, good: CircleCheck, warn: TriangleAlert, bad: CircleAlert };

interface Props {
  tone: Tone;
  title: string;
  text?: string | null;
  /** A screen reader interrupts to say it. */
  urgent?: boolean;
  children?: ReactNode;
}

export function Callout({ tone, title, text, urgent, children }: Props) {
  const Icon = ICONS[tone];
  return (
    <Alert
      className="callout"
      data-tone={tone}
      role={urgent ? "alert" : "note"}
      title={title}
      icon={<Icon size={18} />}
    >
      {(text || children) && (
        <>
          {text && <Plain>{text}</Plain>}
          {children}
        </>
      )}
    </Alert>
  );
}
