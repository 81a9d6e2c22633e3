import type { Action, ReadsView, Schemas } from "../api/types";
import { pathLabel } from "../proposal/Comparison";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import { plural } from "../values/format";
import "./reads.css";
import { readLabel } from "./words";

type Source = Schemas["Source"];

const IN_SIGHT = 6;

/** Which read has each id, address and date of the call. That none has it is a fact, and not a warning. */
export function Sources({ action: { labels }, view }: { action: Action; view: ReadsView | undefined }) {
  if (!view?.sources.length) return null;
  const reads = new Map(view.items.map((read) => [read.id, read]));
  const unread = view.sources.filter(({ readId }) => readId === null);
  // If some must be folded away, those in no read stay in sight.
  const sources = view.sources.length > IN_SIGHT ? [...new Set([...unread, ...view.sources])] : view.sources;

  function origin({ readId }: Source): string {
    if (readId === null)
      return view?.complete ? "In nothing that the agent read" : "In none of the reads that were kept";
    const read = reads.get(readId);
    return read ? `Read in ${readLabel(read)}` : "Read earlier";
  }

  const list = (some: Source[]) => (
    <ul className="sources">
      {some.map((source, index) => (
        <li key={index}>
          <span className="faint">
            <Plain>{pathLabel(source.path.map(stepOf), labels)}</Plain>
          </span>
          <Plain>{source.value}</Plain>
          <span className={source.readId === null ? undefined : "faint"}>
            <Plain>{origin(source)}</Plain>
          </span>
        </li>
      ))}
    </ul>
  );
  return (
    <section aria-label="Sources">
      <h3>Where its ids, addresses and dates come from</h3>
      {list(sources.slice(0, IN_SIGHT))}
      {sources.length > IN_SIGHT && (
        <Fold title={plural(sources.length - IN_SIGHT, "more value")}>{list(sources.slice(IN_SIGHT))}</Fold>
      )}
    </section>
  );
}

/** People count the entries of a list from one. */
const stepOf = (step: string | number) => (typeof step === "number" ? String(step + 1) : step);
