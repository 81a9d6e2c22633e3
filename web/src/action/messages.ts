/** Sayso's reasons and the tools' errors are written for agents too. This is how a reviewer reads them. */
import { conditionInWords } from "../policy/conditions";
import { withoutCodes } from "../values/errors";

export function readable(message: string, labels: Record<string, string> = {}): string {
  return withoutCodes(message)
    .replace(/\b(A rule (?:asks for a person|forbids this)): (.*)$/s, (_, opening: string, condition: string) => {
      return `${opening} when ${conditionInWords(condition, labels)}.`;
    })
    .replace(
      /\b(The rule|The policy's test) `.*` could not be evaluated:/s,
      "A rule could not be applied to this call:",
    )
    .replace(/ does not match the pattern .*?(?=; |\.$)/gs, " is not in the form that is asked for");
}
