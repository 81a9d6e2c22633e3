import { Checkbox } from "@mantine/core";
import { useState } from "react";
import { Notes } from "../agents/Notes";
import { Ask } from "../ui/Ask";
import { Callout } from "../ui/Callout";
import { Fold } from "../ui/Fold";
import { Loaded } from "../ui/Loaded";
import { plural } from "../values/format";
import { reveal } from "../values/hidden";
import { deleteEntry, useUses } from "./queries";
import { type Entry, type Shelf, SHELVES } from "./shelves";
import { UseList } from "./Uses";

/** It says what the deletion affects before it can be confirmed. */
export function DeleteEntry({ shelf, entry, onClose }: { shelf: Shelf; entry: Entry; onClose: () => void }) {
  const query = useUses(shelf, entry.id);
  const [withNotes, setWithNotes] = useState(false);
  const inTheWay = query.data?.items.filter(({ blocks }) => blocks) ?? [];
  return (
    <Ask
      danger
      size="lg"
      title={`Delete the ${SHELVES[shelf].one} ${reveal(entry.name)}?`}
      verb="Delete"
      disabled={!query.data || inTheWay.length > 0 || (query.data.notes > 0 && !withNotes)}
      act={() => deleteEntry(shelf, entry.id, withNotes)}
      onClose={onClose}
    >
      <Loaded query={query} what="what uses it">
        {({ items, notes, runs, waiting }) =>
          inTheWay.length ? (
            <Callout tone="warn" title="It cannot be deleted while it is in use">
              <UseList title="Deal with these first" uses={inTheWay} />
              {waiting > 1 && <div>In all, {plural(waiting, "item")} wait for this team.</div>}
            </Callout>
          ) : (
            <>
              <div>{!items.length && "No agent or template uses it. "}This cannot be undone.</div>
              <UseList title="These will do without it" uses={items} />
              {runs > 0 && <div>Its members can still read the {plural(runs, "run")} that it has had.</div>}
              {notes > 0 && (
                <>
                  <Checkbox
                    radius="sm"
                    label={`Delete the ${plural(notes, "note")} in its memory too`}
                    description="Nobody could reach them without it."
                    checked={withNotes}
                    onChange={({ target }) => setWithNotes(target.checked)}
                  />
                  <Fold title="Read the notes">
                    <Notes title="Its notes" scope={shelf === "teams" ? "team" : "workspace"} ownerId={entry.id} />
                  </Fold>
                </>
              )}
            </>
          )
        }
      </Loaded>
    </Ask>
  );
}
