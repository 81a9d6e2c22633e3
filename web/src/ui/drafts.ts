/** What someone has typed and not sent. It is kept in this tab alone, and only until another person signs in. */
import { useSyncExternalStore } from "react";

const PREFIX = "sayso-draft ";
let own = PREFIX;
/** These did not fit in the tab's storage, so a reload would lose them. */
const overflow = new Map<string, string>();
const listeners = new Set<() => void>();

function subscribe(listener: () => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

const warn = (event: Event) => event.preventDefault();

function changed(): void {
  if (overflow.size) addEventListener("beforeunload", warn);
  else removeEventListener("beforeunload", warn);
  listeners.forEach((listener) => listener());
}

function remove(doomed: (key: string) => boolean): void {
  for (const key of [...Object.keys(sessionStorage), ...overflow.keys()]) {
    if (!key.startsWith(PREFIX) || !doomed(key)) continue;
    sessionStorage.removeItem(key);
    overflow.delete(key);
  }
  changed();
}

/** Everyone else's drafts are removed. With null, all are. */
export function keepDraftsOf(person: string | null): void {
  own = `${PREFIX}${JSON.stringify(person)} `;
  remove((key) => !key.startsWith(own));
}

export const readDraft = (name: string): string => overflow.get(own + name) ?? sessionStorage.getItem(own + name) ?? "";

export function writeDraft(name: string, text: string): void {
  sessionStorage.removeItem(own + name);
  overflow.delete(own + name);
  try {
    if (text) sessionStorage.setItem(own + name, text);
  } catch {
    overflow.set(own + name, text);
  }
  changed();
}

/** Removes the drafts whose names begin so. Those of an action begin with its id. */
export const dropDrafts = (start: string): void => remove((key) => key.startsWith(own + start));

export const useHasDraft = (name: string): boolean => useSyncExternalStore(subscribe, () => !!readDraft(name));

/** The text of a field, which outlasts its dialog, its card and a reload. Empty it once it has been sent. */
export function useDraft(name: string): [string, (text: string) => void] {
  return [useSyncExternalStore(subscribe, () => readDraft(name)), (text) => writeDraft(name, text)];
}
