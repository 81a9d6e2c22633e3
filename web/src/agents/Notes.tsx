import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Ask } from "../ui/Ask";
import { SearchInput } from "../ui/FilterInput";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { POLL_MS } from "./queries";

const SHOWN = 10;

/** The notes of an agent, a workspace or a team. A wrong note steers every later run, so it can be removed. */
export function Notes({ title, scope, ownerId }: { title: string; scope: Schemas["Scope"]; ownerId: string }) {
  const [words, setWords] = useState("");
  const [doomed, setDoomed] = useState<Schemas["NoteView"]>();
  const key = ["notes", ownerId];
  const query = useQuery({
    queryKey: [...key, words],
    queryFn: ({ signal }) => {
      const query = { scope, ownerId, query: words, limit: SHOWN };
      return answer(api.GET("/v1/memory", { params: { query }, signal }));
    },
    refetchInterval: 2 * POLL_MS,
  });
  const search = (words || query.data?.items.length === SHOWN) && <SearchInput value={words} onChange={setWords} />;
  return (
    <Panel title={title} controls={search}>
      <Loaded query={query} what="its notes">
        {({ items }) =>
          items.length ? (
            <ul className="lines">
              {items.map((note) => (
                <li key={note.id} className="spread">
                  <div>
                    <Plain>{note.text}</Plain>
                    <div className="faint small">
                      <Plain>{note.author}</Plain>, <When at={note.createdAt} />
                    </div>
                  </div>
                  <Button size="compact-sm" variant="default" flex="none" onClick={() => setDoomed(note)}>
                    Remove
                  </Button>
                </li>
              ))}
            </ul>
          ) : (
            <span className="faint small">
              {words ? "No note matches." : scope === "personal" ? "It has written none." : "There are none."}
            </span>
          )
        }
      </Loaded>
      {doomed && (
        <Ask
          danger
          title="Remove this note?"
          verb="Remove note"
          act={() =>
            answer(api.DELETE("/v1/memory/{id}", { params: { path: { id: doomed.id } } })).then(() => refresh(key))
          }
          onClose={() => setDoomed(undefined)}
        >
          <Plain>{doomed.text}</Plain>
        </Ask>
      )}
    </Panel>
  );
}
