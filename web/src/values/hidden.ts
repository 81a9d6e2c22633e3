import { isList, isObject } from "./json";

/** Characters that draw nothing, pass for a space, or change the order in which their neighbours are drawn. */
const UNSEEN = String.raw`[\p{Cc}\p{Cf}\p{Z}\p{Default_Ignorable_Code_Point}\u2800]`;
const ORDINARY = String.raw`[ \t\n]|\r\n|(?<=\p{Extended_Pictographic})\uFE0F`;
const RUN = new RegExp(`((?:(?!${ORDINARY})${UNSEEN})+)`, "u");

/** Visible text at even places, and runs of hidden characters at odd ones. */
export const splitHidden = (text: string): string[] => text.split(RUN);

export const hasHidden = (text: string): boolean => RUN.test(text);

export function hidesText(value: unknown): boolean {
  if (typeof value === "string") return hasHidden(value);
  return isList(value) ? value.some(hidesText) : isObject(value) && Object.entries(value).some(hidesText);
}

export const codePoints = (run: string): string =>
  [...run].map((one) => `U+${one.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0")}`).join(" ");

/** For places that take only a string. */
export const reveal = (text: string): string =>
  splitHidden(text)
    .map((part, index) => (index % 2 ? `‹${codePoints(part)}›` : part))
    .join("");
