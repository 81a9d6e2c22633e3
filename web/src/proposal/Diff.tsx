import { diffLines } from "diff";
import { useMemo, useState } from "react";
import { Plain } from "../ui/Plain";
import { plural } from "../values/format";

const CONTEXT = 3;
/** After this long, the two texts are shown whole instead: still true, and the page does not hang. */
const PATIENCE_MS = 300;

export function Diff({ before, after }: { before: string; after: string }) {
  const parts = useMemo(
    () =>
      diffLines(before, after, { timeout: PATIENCE_MS }) ?? [
        { value: before, removed: true, added: false },
        { value: after, removed: false, added: true },
      ],
    [before, after],
  );
  // Otherwise a change of line ends would show as lines replaced by themselves.
  const endsDiffer = !!before && !!after && before.includes("\r\n") !== after.includes("\r\n");
  const lastBreakDiffers = !!before && !!after && before.endsWith("\n") !== after.endsWith("\n");
  return (
    <div className="diff">
      {before === after && <div className="diff-note">The text does not change.</div>}
      {parts.map(({ value, added, removed }, index) => {
        if (!added && !removed) return <Unchanged key={index} text={value} />;
        const Line = added ? "ins" : "del";
        const lines = linesOf(endsDiffer ? value.replaceAll("\r\n", "␍\n") : value);
        return (
          <Line key={index} data-tone={added ? "good" : "bad"}>
            <Plain>{`${lines.join("\n")}\n`}</Plain>
          </Line>
        );
      })}
      {lastBreakDiffers && (
        <div className="diff-note">The line break at the end is {after.endsWith("\n") ? "added" : "removed"}.</div>
      )}
    </div>
  );
}

const linesOf = (text: string) => text.replace(/\r?\n$/, "").split(/\r?\n/);

function Unchanged({ text }: { text: string }) {
  const [unfolded, setUnfolded] = useState(false);
  const lines = linesOf(text);
  const show = (some: string[]) => (
    <div className="diff-same">
      <Plain>{`${some.join("\n")}\n`}</Plain>
    </div>
  );
  if (unfolded || lines.length <= 3 * CONTEXT) return show(lines);
  return (
    <>
      {show(lines.slice(0, CONTEXT))}
      <button type="button" className="diff-note" onClick={() => setUnfolded(true)}>
        Show {plural(lines.length - 2 * CONTEXT, "unchanged line")}
      </button>
      {show(lines.slice(-CONTEXT))}
    </>
  );
}
