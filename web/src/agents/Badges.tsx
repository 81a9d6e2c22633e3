import { Tag } from "../ui/Tag";
import { STATUSES } from "./words";

export function Status({ of }: { of: keyof typeof STATUSES }) {
  const [word, tone] = STATUSES[of];
  return <Tag tone={tone}>{word}</Tag>;
}

const initials = (name: string) =>
  (name.match(/[\p{L}\p{N}]+/gu) ?? [])
    .slice(0, 2)
    .map((word) => [...word][0])
    .join("");

export function Avatar({ name, avatar }: { name: string; avatar?: string | null }) {
  return (
    <span className="avatar" aria-hidden>
      {avatar ?? initials(name).toUpperCase()}
    </span>
  );
}
