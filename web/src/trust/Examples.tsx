import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { labelOf } from "../values/format";
import { writeExact } from "../values/json";

const inWords = (given: Record<string, unknown>): string =>
  Object.entries(given)
    .map(([name, value]) => `${labelOf(name)}: ${typeof value === "string" ? value : writeExact(value)}`)
    .join(" · ");

/** Calls on one side of a suggestion's line, each with what a person made of it. */
export function Examples({ title, examples }: { title: string; examples: Schemas["Example"][] }) {
  return (
    <section className="examples" role="group" aria-label={title}>
      <h4>{title}</h4>
      {examples.length === 0 && <span className="faint small">There has been no such call.</span>}
      {examples.map(({ id, arguments: given, verdict }) => (
        <div key={id}>
          <Tag tone={verdict === "approved" ? "good" : "warn"}>{labelOf(verdict)}</Tag>
          <Link to={`/log/${id}`} className="small">
            <Plain>{(given && inWords(given)) || "Open it to see the call"}</Plain>
          </Link>
        </div>
      ))}
    </section>
  );
}
