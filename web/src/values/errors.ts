const MEANINGS: Record<string, string> = {
  ENOENT: "no such file or folder",
  EACCES: "permission denied",
  EPERM: "not permitted",
  EEXIST: "it already exists",
  EISDIR: "it is a folder",
  ENOTDIR: "it is not a folder",
  ENOSPC: "the disk is full",
  ECONNREFUSED: "connection refused",
  ECONNRESET: "connection lost",
  ETIMEDOUT: "no answer in time",
  ENOTFOUND: "no such host",
};
// Node.js follows a code with its own words for it, up to a comma. Python puts a number before its words.
const CODE = new RegExp(
  `(?<![\\w/.-])(${Object.keys(MEANINGS).join("|")})\\b(: [a-z ]+(?=,|$))?|\\[Errno -?\\d+\\] `,
  "g",
);

export const withoutCodes = (error: string): string =>
  error.replace(CODE, (_, code?: string) => (code ? MEANINGS[code]! : ""));

/** A program's error as a sentence, with words in place of the system's codes. */
export function inPlainWords(error: string): string {
  return withoutCodes(error).replace(/^[a-z]+(?= )/, (word) => word.charAt(0).toUpperCase() + word.slice(1));
}
