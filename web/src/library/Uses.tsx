import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { Plain } from "../ui/Plain";
import "./uses.css";

type Use = Schemas["Use"];

const PLACES: Record<Use["kind"], [words: string, address: (id: string | null) => string]> = {
  agent: ["The agent", (id) => `/agents/${id}`],
  template: ["The template", () => "/agents/library?tab=templates"],
  persona: ["The persona", () => "/agents/library?tab=personas"],
  policy: ["The policy, in", () => "/policy"],
  item: ["The waiting item", (id) => `/inbox/${id}`],
};

/** Links to what a change affects. Nothing is drawn when there is nothing. */
export function UseList({ title, uses }: { title: string; uses: Use[] }) {
  if (!uses.length) return null;
  return (
    <section aria-label={title}>
      {title}:
      <ul className="uses">
        {uses.map(({ kind, id, name }, index) => (
          <li key={index}>
            {PLACES[kind][0]}{" "}
            <Link to={PLACES[kind][1](id)}>
              <Plain>{name}</Plain>
            </Link>
          </li>
        ))}
      </ul>
    </section>
  );
}
