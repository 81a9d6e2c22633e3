/** Lines up a call's arguments with what was read of its record. */
import type { Schemas } from "../api/types";
import { isObject, type JsonObject, own, same } from "../values/json";

type Reading = Schemas["ReadingView"];
type Present = Schemas["PresentValue"];

interface Leaf {
  path: string[];
  value: unknown;
}

/** A value that is undefined was not read, or is not set by the call. */
export interface Row {
  path: string[];
  proposed?: unknown;
  then?: unknown;
  now?: unknown;
}

export function leaves(value: unknown, path: string[] = []): Leaf[] {
  if (!isObject(value) || (path.length && !Object.keys(value).length)) return [{ path, value }];
  return Object.entries(value).flatMap(([name, item]) => leaves(item, [...path, name]));
}

export const folded = (name: string): string => name.replace(/[_-]/g, "").toLowerCase();

const keyOf = (path: string[]) => JSON.stringify(path);
const nameOf = (path: string[]) => folded(path.at(-1) ?? "");

function read(reading: Reading | null): Map<string, Leaf> {
  const found = Object.entries(reading?.values ?? {}).flatMap(([name, value]) =>
    leaves(value, name === "result" && isObject(value) ? [] : /^[\w.]+$/.test(name) ? name.split(".") : [name]),
  );
  return new Map(found.map((leaf) => [keyOf(leaf.path), leaf]));
}

function byName(paths: string[][]): Map<string, string[][]> {
  const groups = new Map<string, string[][]>();
  for (const path of paths) {
    const group = groups.get(nameOf(path));
    if (group) group.push(path);
    else groups.set(nameOf(path), [path]);
  }
  return groups;
}

/** `set` has a row for each argument, and `watched` one for each value that was read and matches no argument. */
export function compare(args: JsonObject, baseline: Reading | null, current: Reading | null, present: Present[] = []) {
  const [then, now, proposed] = [read(baseline), read(current), leaves(args)];
  const fields = new Map([...then, ...now].map(([key, leaf]) => [key, leaf.path]));
  const [fieldsNamed, argumentsNamed] = [byName([...fields.values()]), byName(proposed.map((leaf) => leaf.path))];
  const seen = (key: string) => ({ then: then.get(key)?.value, now: now.get(key)?.value });

  // A wrong "current" value is worse than none, so a name alone counts only if nothing else on either side has it.
  function fieldFor(path: string[]): string | undefined {
    if (fields.has(keyOf(path))) return keyOf(path);
    const [only, ...others] = fieldsNamed.get(nameOf(path)) ?? [];
    return only && !others.length && argumentsNamed.get(nameOf(path))?.length === 1 ? keyOf(only) : undefined;
  }

  const matched = new Set<string | undefined>();
  const set = proposed.map(({ path, value }): Row => {
    const field = fieldFor(path);
    matched.add(field);
    return { path, proposed: value, ...(field ? seen(field) : { then: presentAt(present, path) }) };
  });
  const watched = [...fields].filter(([key]) => !matched.has(key)).map(([key, path]): Row => ({ path, ...seen(key) }));
  return { set, watched };
}

/** What the record has in an argument's place, if the reads that guard the call show that. */
export function presentAt(present: Present[], path: string[]): unknown {
  const found = present.find((one) => one.path.every((name, depth) => name === path[depth]));
  const within = (value: unknown, name: string) => (isObject(value) ? own(value, name) : undefined);
  return found && path.slice(found.path.length).reduce(within, found.value);
}

/** What differs between two versions of a call's arguments. */
export function differences(before: JsonObject, after: JsonObject): Row[] {
  const rows = new Map<string, Row>(leaves(before).map(({ path, value }) => [keyOf(path), { path, then: value }]));
  for (const { path, value } of leaves(after))
    rows.set(keyOf(path), { ...rows.get(keyOf(path)), path, proposed: value });
  return [...rows.values()].filter((row) => !same(row.then, row.proposed));
}
