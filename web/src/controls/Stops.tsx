import { Button, NativeSelect } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { useQuery } from "@tanstack/react-query";
import { OctagonPause } from "lucide-react";
import { useState } from "react";
import { useAgents } from "../agents/queries";
import { LISTS, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { useHasOwnTools, useUpstreams } from "../api/queries";
import type { Schemas } from "../api/types";
import { CALLER } from "../local/words";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { NoteInput } from "../ui/NoteInput";
import { useDraft } from "../ui/drafts";
import { useForm } from "../ui/form";
import { useKeys } from "../ui/keys";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { reveal } from "../values/hidden";

type Stop = Schemas["StopView"];

const STOPS = [...LISTS, "stops"];

export function StopButton() {
  const [open, dialog] = useDisclosure();
  useKeys({ "shift+s": dialog.open });
  return (
    <>
      <Button
        className="stop-switch"
        aria-label="Stop switch"
        size="compact-sm"
        variant="default"
        leftSection={<OctagonPause size={16} />}
        onClick={dialog.open}
      >
        Stop<span className="wide-only">&nbsp;switch</span>
      </Button>
      {open && <NewStop onClose={dialog.close} />}
    </>
  );
}

/** It does not wait for its lists, so that everything can be stopped even when they cannot be read. */
function NewStop({ onClose }: { onClose: () => void }) {
  const { values, text } = useForm<{ what?: string }>({});
  const [note, setNote] = useDraft("reason for a stop");
  const choices = (scope: string, named: { name: string }[] = []) =>
    named.map(({ name }) => ({ value: JSON.stringify({ [scope]: name }), label: reveal(name) }));
  const groups = [
    { group: "One upstream", items: choices("upstream", useUpstreams().data?.items) },
    { group: "One agent", items: choices("agent", useAgents({ limit: 500 }).agents) },
  ].filter(({ items }) => items.length);
  const own = useHasOwnTools()
    ? [{ value: JSON.stringify({ upstream: CALLER }), label: "The tools that agents run themselves" }]
    : [];
  async function stop() {
    const body = { ...(JSON.parse(values.what ?? "{}") as Schemas["NewStop"]), note: note || undefined };
    await answer(api.POST("/v1/stops", { body }));
    setNote("");
    void refresh(STOPS);
  }
  return (
    <Ask danger title="Stop switch" verb="Stop now" act={stop} onClose={onClose}>
      No new change starts until it is resumed. What is approved waits, and a call that has already started finishes.
      <NativeSelect
        label="What to stop"
        data={[{ value: "", label: "Everything" }, ...own, ...groups]}
        {...text("what")}
      />
      <NoteInput label="Why" data-autofocus value={note} onChange={setNote} />
    </Ask>
  );
}

/** Over every screen while a stop is in force. */
export function StopBanners() {
  const { name, role } = useSession();
  const { data } = useQuery({ queryKey: STOPS, queryFn: ({ signal }) => answer(api.GET("/v1/stops", { signal })) });
  const [ending, setEnding] = useState<Stop>();
  const hasOwnTools = useHasOwnTools(!!data?.items.some((stop) => stop.name === CALLER));
  function whatOf({ scope, name }: Stop): string {
    if (scope === "upstream" && name === CALLER && hasOwnTools) return "the tools that agents run themselves";
    return scope === "tenant" ? "everything" : `the ${scope} ${name}`;
  }
  return (
    <div className="stops" role="status" aria-label="Stops in force">
      {data?.items.map((stop) => (
        <div key={stop.id} className="banner" data-tone="bad">
          <OctagonPause size={16} />
          <span className="stop-words">
            <b>
              <Plain>{`${stop.stoppedBy} stopped ${whatOf(stop)}`}</Plain>
            </b>{" "}
            <When at={stop.createdAt} />
            {stop.note && <Plain>{`: ${stop.note}`}</Plain>}
          </span>
          {(role === "admin" || stop.stoppedBy === name) && (
            <Button
              size="compact-xs"
              variant="default"
              flex="none"
              aria-label={`Resume ${reveal(whatOf(stop))}`}
              onClick={() => setEnding(stop)}
            >
              Resume
            </Button>
          )}
        </div>
      ))}
      {ending && (
        <Ask
          title={`Resume ${reveal(whatOf(ending))}?`}
          verb="Resume now"
          act={() =>
            answer(api.DELETE("/v1/stops/{id}", { params: { path: { id: ending.id } } })).then(() => refresh(STOPS))
          }
          onClose={() => setEnding(undefined)}
        >
          What was cleared to run meanwhile is checked again, and then runs. What an agent runs itself waits for that
          agent.
        </Ask>
      )}
    </div>
  );
}
