/** As much of a tool's JSON Schema as a form needs. Sayso itself validates the edit against all of it. */
import { isList, isNumber, isObject, type JsonObject, own, parseExact } from "../values/json";
import { type Format, FORMATS } from "../values/moments";

type Kind = "string" | "integer" | "number" | "boolean" | "array" | "object" | "null";

const KINDS: Kind[] = ["string", "integer", "number", "boolean", "array", "object", "null"];
/** A schema can refer to itself. */
const DEEPEST = 8;

export class Schema {
  /** The schema itself, and then each that it refers to or offers as an alternative. */
  readonly arms: JsonObject[];

  constructor(
    node: unknown,
    private readonly root: unknown = node,
  ) {
    this.arms = this.expand(node, 0);
  }

  private expand(node: unknown, depth: number): JsonObject[] {
    if (!isObject(node) || depth > DEEPEST) return [];
    const inner = [node.anyOf, node.oneOf, node.allOf].filter(isList).flat();
    if (typeof node.$ref === "string" && node.$ref.startsWith("#")) {
      const steps = node.$ref.split("/").slice(1);
      inner.push(steps.reduce((at, step) => (isObject(at) ? own(at, step) : undefined), this.root));
    }
    return [node, ...inner.flatMap((arm) => this.expand(arm, depth + 1))];
  }

  all(keyword: string): unknown[] {
    return this.arms.map((arm) => arm[keyword]).filter((value) => value !== undefined);
  }

  text(keyword: "description" | "format"): string | undefined {
    return this.all(keyword).find((value) => typeof value === "string");
  }

  /** For a date or a time. */
  get format(): Format | undefined {
    return own(FORMATS, this.text("format") ?? "");
  }

  get kinds(): Kind[] {
    const types = this.all("type").flat();
    return KINDS.filter((kind) => types.includes(kind));
  }

  /** Empty unless the value must be one of them. */
  get choices(): unknown[] {
    const open = this.arms.some((arm) => arm.type && arm.type !== "null" && !arm.enum && arm.const === undefined);
    return open ? [] : [...this.all("enum").filter(isList).flat(), ...this.all("const")];
  }

  get names(): string[] {
    return [...new Set(this.all("properties").filter(isObject).flatMap(Object.keys))];
  }

  requires(name: string): boolean {
    return this.all("required").flat().includes(name);
  }

  field(name: string): Schema {
    const found = this.all("properties")
      .filter(isObject)
      .map((fields) => own(fields, name));
    return new Schema({ anyOf: found }, this.root);
  }

  get item(): Schema {
    return new Schema({ anyOf: this.all("items") }, this.root);
  }

  /** What a field shows before anything is given. It has no default, which would look as though it had been. */
  empty(): unknown {
    const [kind] = this.kinds;
    if (kind === "object" || kind === "array") return kind === "array" ? [] : this.blank();
    return kind === "integer" || kind === "number" || this.format ? new Unfinished("", "", this.format) : "";
  }

  /** What a field holds when a person adds it. */
  blank(depth = 0): unknown {
    const [fallback] = this.all("default").filter((value) => value !== null);
    if (fallback !== undefined || this.choices.length) return fallback ?? this.choices[0];
    switch (this.kinds[0]) {
      case "integer":
      case "number":
        return new Unfinished("", "Enter a number.");
      case "boolean":
        return false;
      case "array":
        return depth < DEEPEST ? [this.item.blank(depth + 1)] : [];
      case "object": {
        const needed = depth < DEEPEST ? this.names.filter((name) => this.requires(name)) : [];
        return Object.fromEntries(needed.map((name) => [name, this.field(name).blank(depth + 1)]));
      }
      default:
        return this.format ? readMoment("", this.format) : "";
    }
  }
}

/** Stands in a draft for what has been typed and is not a value yet. */
export class Unfinished {
  constructor(
    readonly text: string,
    readonly problem: string,
    /** What the text is to become, unless that is a number. */
    readonly format?: Format,
  ) {}
}

export function isFinished(draft: unknown): boolean {
  if (isList(draft) || isObject(draft)) return Object.values(draft).every(isFinished);
  return !(draft instanceof Unfinished);
}

export function readNumber(text: string, whole: boolean): unknown {
  const pattern = whole ? /^-?(0|[1-9]\d*)$/ : /^-?(0|[1-9]\d*)(\.\d+)?([eE][-+]?\d+)?$/;
  if (pattern.test(text)) return parseExact(text);
  return new Unfinished(text, whole ? "Enter a whole number, such as 1200." : "Enter a number, such as 1200.5.");
}

export const readMoment = (text: string, format: Format): unknown =>
  format.fits(text) ? text : new Unfinished(text, format.problem, format);

export const numberText = (value: unknown): string | undefined =>
  value instanceof Unfinished ? value.text : isNumber(value) ? value.value : undefined;
