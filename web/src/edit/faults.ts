/** Sayso names a value that does not fit as a program would want it named. A reviewer knows it by its label. */
import { labelOf } from "../values/format";

const OPENING = "The arguments do not fit the tool's schema. ";
const REWORDINGS: [RegExp, string][] = [
  [/^.* does not match .*$|^it must fit .*$|^.* is not of types? .*$/s, "this is not in the form that the tool takes"],
  [/^"" is shorter than .*$/s, "this must not be empty"],
];

export function inPlainWords(error: Error | null, labels: Record<string, string>): Error | null {
  if (!error?.message.startsWith(OPENING)) return error;
  const faults = error.message.slice(OPENING.length, -1).split(/; (?=arguments[.[:])/);
  return new Error(`Nothing was saved. ${faults.map((fault) => sentence(fault, labels)).join(" ")}`);
}

function sentence(fault: string, labels: Record<string, string>): string {
  const [, place = "", why = fault] = /^arguments(.*?): (.*)$/s.exec(fault) ?? [];
  const steps = [...place.matchAll(/\.([^.[]+)|\[(\d+)\]/g)].map(([, name, at]) =>
    name ? labelOf(name, labels) : String(Number(at) + 1),
  );
  const lacking = /^"(.*)" is a required property$/s.exec(why)?.[1];
  if (lacking) return `${[...steps, labelOf(lacking, labels)].join(" ")} is needed.`;
  const plain = REWORDINGS.find(([pattern]) => pattern.test(why))?.[1] ?? why;
  return steps.length ? `${steps.join(" ")}: ${plain}.` : `${plain.charAt(0).toUpperCase()}${plain.slice(1)}.`;
}
