/** A text area turns every line end into LF. These put back the ones that the person did not touch. */

export const asTyped = (text: string): string => text.replace(/\r\n?/g, "\n");

/** `stored`, with the one change that turned its text area's contents into `typed`. */
export function withChange(stored: string, typed: string): string {
  if (!stored.includes("\r")) return typed;
  const units = stored.match(/\r\n|[^]/g) ?? [];
  const shown = asTyped(stored);
  const most = Math.min(shown.length, typed.length);
  let start = 0;
  while (start < most && shown[start] === typed[start]) start++;
  let end = 0;
  while (end < most - start && shown.at(-1 - end) === typed.at(-1 - end)) end++;
  const added = typed.slice(start, typed.length - end);
  const middle = stored.includes("\r\n") ? added.replaceAll("\n", "\r\n") : added;
  return units.slice(0, start).join("") + middle + units.slice(units.length - end).join("");
}
