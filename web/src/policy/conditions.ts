/** The policy's conditions are written for a program. The common forms are put into words, and no others guessed at. */
import { labelOf } from "../values/format";

const STRING = /r"[^"]*"|r'[^']*'|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'/g;
const FIELD = String.raw`((?:args|context)(?:\.\w+)+?)`;
/** A string has been set aside by then, and `§` with its number stands for it. */
const VALUE = String.raw`(?:-?\d+(?:\.\d+)?|true|false|§\d+)`;

const COMPARISONS: Record<string, string> = {
  "==": "is",
  "!=": "is not",
  ">": "is more than",
  ">=": "is at least",
  "<": "is less than",
  "<=": "is at most",
};
const METHODS: Record<string, [string, string]> = {
  startsWith: ["starts with", "does not start with"],
  endsWith: ["ends with", "does not end with"],
  contains: ["contains", "does not contain"],
  matches: ["has a form that the policy names", "is not in the form that the policy expects"],
};

function testInWords(test: string, labels: Record<string, string>): string | undefined {
  const parts = (form: string) => new RegExp(`^${form}$`).exec(test)?.slice(1);
  const named = (field = "") =>
    field
      .split(".")
      .slice(1)
      .map((name) => labelOf(name, labels))
      .join(" › ");
  let found;
  if ((found = parts(String.raw`(!?)has\(${FIELD}\)`))) return `${named(found[1])} is ${found[0] ? "not " : ""}given`;
  if ((found = parts(`${FIELD} *([!=])= *null`))) return `${named(found[0])} is ${found[1] === "=" ? "not " : ""}given`;
  if ((found = parts(`${FIELD} *([!=]=|[<>]=?) *(${VALUE})`))) {
    return `${named(found[0])} ${COMPARISONS[found[1]!]} ${found[2]}`;
  }
  if ((found = parts(String.raw`${FIELD} in \[(${VALUE}(?:, *${VALUE})*)\]`))) {
    return `${named(found[0])} is one of ${found[1]}`;
  }
  if ((found = parts(String.raw`(!?)${FIELD}\.(${Object.keys(METHODS).join("|")})\((§\d+)\)`))) {
    const [not, field, method = "", text] = found;
    return [named(field), METHODS[method]![not ? 1 : 0], method !== "matches" && text].filter(Boolean).join(" ");
  }
  return test === "!local.reads" ? "it may change something" : undefined;
}

export function conditionInWords(condition: string, labels: Record<string, string> = {}): string {
  const strings: string[] = [];
  const bare = condition.replace(STRING, (text) => `§${strings.push(text.replace(/^r?.|.$/g, "")) - 1}`);
  const [operator, word] = bare.includes("&&") ? ["&&", " and "] : ["||", " or "];
  const tests = bare.split(operator).map((test) => testInWords(test.trim(), labels));
  if (tests.includes(undefined)) return "a condition of the policy is met";
  return [...new Set(tests)].join(word).replace(/§(\d+)/g, (_, at) => `“${strings[Number(at)]}”`);
}
