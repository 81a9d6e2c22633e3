/** An unsaved edit as text, with every digit and every half-typed value as it was. */
import { LosslessNumber } from "lossless-json";
import { isList, isNumber, isObject, type JsonObject, own, same } from "../values/json";
import { FORMATS } from "../values/moments";
import { Unfinished } from "./schema";

type Packed =
  | string
  | number
  | boolean
  | null
  | Packed[]
  | { number: string }
  | { entries: [string, Packed][] }
  | { text: string; problem: string; format?: string };

function packed(value: unknown): Packed {
  if (isNumber(value)) return { number: value.value };
  if (isList(value)) return value.map(packed);
  if (isObject(value)) return { entries: Object.entries(value).map(([name, item]) => [name, packed(item)]) };
  if (!(value instanceof Unfinished)) return value as Packed;
  const format = Object.keys(FORMATS).find((name) => FORMATS[name] === value.format);
  return { text: value.text, problem: value.problem, format };
}

function unpacked(value: Packed): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(unpacked);
  if ("number" in value) return new LosslessNumber(value.number);
  if ("text" in value) return new Unfinished(value.text, value.problem, own(FORMATS, value.format ?? ""));
  return Object.fromEntries(value.entries.map(([name, item]) => [name, unpacked(item)]));
}

export const pack = (value: unknown): string => JSON.stringify(packed(value));

export const unpack = (text: string): unknown => unpacked(JSON.parse(text) as Packed);

/** The newer version with the reviewer's own changes laid over it. Where both changed a value, the reviewer's stands. */
export function carriedOver(before: JsonObject, edited: JsonObject, newer: JsonObject): JsonObject {
  const names = new Set([...Object.keys(newer), ...Object.keys(edited)]);
  const entries = [...names].map((name): [string, unknown] => {
    const [was, mine, theirs] = [own(before, name), own(edited, name), own(newer, name)];
    if (same(was, mine)) return [name, theirs];
    return [name, isObject(was) && isObject(mine) && isObject(theirs) ? carriedOver(was, mine, theirs) : mine];
  });
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}
