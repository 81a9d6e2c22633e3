import { SquareTerminal } from "lucide-react";
import type { Schemas } from "../api/types";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";

export function Command({ text, local: { folder, parts } }: { text: string; local: Schemas["LocalView"] }) {
  const [only, ...others] = parts;
  // A command of one part would be shown twice.
  const whole = !others.length && only?.text === text.trim() ? only : undefined;
  return (
    <section className="sheet" role="group" aria-label="Command">
      <div className="sheet-head local-head">
        <SquareTerminal size={16} className="faint" />
        <span>
          <span className="faint">In the folder</span> <Plain>{folder}</Plain>
        </span>
        {whole && <Effect reads={whole.reads} />}
      </div>
      <pre className="command">
        <Plain>{text}</Plain>
      </pre>
      {only && !whole && (
        <ol className="parts" aria-label="Parts of the command">
          {parts.map((part, index) => (
            <li key={index}>
              <Effect reads={part.reads} />
              <Plain>{part.text}</Plain>
            </li>
          ))}
        </ol>
      )}
      {!whole && parts.some((part) => part.text.includes("«")) && (
        <div className="diff-note parts-note">What is between « and » is filled in only when the command runs.</div>
      )}
    </section>
  );
}

const Effect = ({ reads }: { reads: boolean }) =>
  reads ? <Tag>Only reads</Tag> : <Tag tone="warn">May change something</Tag>;
