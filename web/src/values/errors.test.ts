import { expect, test } from "vitest";
import { inPlainWords } from "./errors";

test.each([
  ["ENOENT: no such file or directory, open '/docs/a.txt'", "No such file or folder, open '/docs/a.txt'"],
  ["read_file failed: EACCES: permission denied, open 'x'", "read_file failed: permission denied, open 'x'"],
  ["connect ECONNREFUSED 127.0.0.1:9", "Connect connection refused 127.0.0.1:9"],
  ["[Errno 2] No such file or directory: 'a'", "No such file or directory: 'a'"],
  ["Could not read /logs/ENOENT.txt", "Could not read /logs/ENOENT.txt"],
])("a system's error code is put in words: %s", (error, plain) => {
  expect(inPlainWords(error)).toBe(plain);
});
