import { useState } from "react";
import { Choice } from "../action/Choice";
import type { Action } from "../api/types";
import { plural } from "../values/format";
import { BulkDialog, type Verdict, VERBS } from "./BulkDialog";
import type { Picks } from "./usePicks";

const KEYS: Record<Verdict, string> = {
  approved: "shift+a",
  rejected: "shift+r",
  reviewed: "shift+a",
  dismissed: "shift+d",
};

export function BulkBar({ picks, onDecided }: { picks: Picks; onDecided: (ids: Set<string>) => void }) {
  const [asked, setAsked] = useState<{ verdict: Verdict; items: Action[] }>();
  const { picked } = picks;
  const verdicts: Verdict[] = picked[0]?.kind === "decisional" ? ["approved", "rejected"] : ["reviewed", "dismissed"];
  return (
    <>
      {picked.length > 0 && (
        <div className="bulk-bar" role="group" aria-label="Selected items">
          <b>
            {picked.length} selected{picks.full && ", the most at once"}
          </b>
          {verdicts.map((verdict) => (
            <Choice
              key={verdict}
              size="xs"
              px="xs"
              hotkey={KEYS[verdict]}
              onChoose={() => setAsked({ verdict, items: picked })}
            >
              {VERBS[verdict]}
            </Choice>
          ))}
        </div>
      )}
      {picks.changed > 0 && (
        <div className="bulk-bar small" role="status">
          {plural(picks.changed, "item")} changed after you ticked, and {picks.changed === 1 ? "is" : "are"} no longer
          selected.
        </div>
      )}
      {asked && (
        <BulkDialog
          {...asked}
          onClose={() => setAsked(undefined)}
          onDecided={(ids) => {
            picks.clear();
            onDecided(ids);
          }}
        />
      )}
    </>
  );
}
