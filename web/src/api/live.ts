/** Follows the action log, and has whatever it changes read again. */
import { useDocumentVisibility } from "@mantine/hooks";
import { useEffect, useState, useSyncExternalStore } from "react";
import { actionKey, cache, LISTS, refresh, SESSION } from "./cache";
import { hasStatus } from "./client";
import { ROOT } from "./root";

export type Connection = "syncing" | "live" | "offline";

/** The server pulses every 5 seconds, so this is two pulses missed. */
const SILENCE_MS = 12_000;
const RECONNECT_MS = 2000;
const LEAST_PAUSE_MS = 400;

export function useConnection(): Connection {
  const [connection, setConnection] = useState<Connection>("syncing");
  // A browser allows six connections to a host, and streams in forgotten tabs would take them all.
  const visible = useDocumentVisibility() === "visible";
  useEffect(() => (visible ? follow(setConnection) : undefined), [visible]);
  return connection;
}

let caughtUpAt = 0;
const catchingUp = new Set<() => void>();

function onCatchingUp(listener: () => void): () => void {
  catchingUp.add(listener);
  return () => catchingUp.delete(listener);
}

/** Whether the connection has come back, and everything has been read again, since a `performance.now()`. */
export const useCaughtUpSince = (moment: number): boolean =>
  useSyncExternalStore(onCatchingUp, () => caughtUpAt > moment);

function follow(report: (connection: Connection) => void): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;

  function stop() {
    source?.close();
    source = undefined;
    clearTimeout(timer);
  }

  function lost() {
    stop();
    report("offline");
    timer = setTimeout(connect, RECONNECT_MS);
  }

  function heard() {
    clearTimeout(timer);
    timer = setTimeout(lost, SILENCE_MS);
  }

  function connect() {
    stop();
    const opened = (source = new EventSource(`${ROOT}/v1/events`));
    heard();
    opened.addEventListener("pulse", heard);
    opened.addEventListener("ready", () => {
      heard();
      report("syncing");
      const began = performance.now();
      void refresh().then(() => {
        if (source !== opened) return;
        report("live");
        caughtUpAt = began;
        catchingUp.forEach((listener) => listener());
      });
    });
    opened.addEventListener("action", (event: MessageEvent<string>) => {
      heard();
      const queryKey = actionKey((JSON.parse(event.data) as { actionId: string }).actionId);
      void refresh(queryKey);
      void refreshLists();
    });
    opened.addEventListener("error", () => {
      // A stream does not say why it was refused. If the session has ended, reading it finds that out.
      if (opened.readyState === EventSource.CLOSED) void cache.invalidateQueries({ queryKey: SESSION });
      lost();
    });
  }

  // A change that got no answer may have been made, though the stream has noticed nothing.
  const unsubscribe = cache.getMutationCache().subscribe((event) => {
    if (event.type === "updated" && event.action.type === "error" && hasStatus(event.action.error, 0)) lost();
  });

  connect();
  addEventListener("offline", lost);
  addEventListener("online", connect);
  return () => {
    stop();
    unsubscribe();
    removeEventListener("offline", lost);
    removeEventListener("online", connect);
  };
}

let outdated = false;
let refreshing = false;

/** However many events come, lists are read one round at a time, with a rest at least as long as the round. */
export async function refreshLists(): Promise<void> {
  outdated = true;
  if (refreshing) return;
  refreshing = true;
  while (outdated) {
    outdated = false;
    const began = performance.now();
    await refresh(LISTS);
    await new Promise((resume) => setTimeout(resume, Math.max(LEAST_PAUSE_MS, performance.now() - began)));
  }
  refreshing = false;
}
