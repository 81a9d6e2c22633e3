import { expect, test } from "vitest";
import { limiter } from "./limiter";

test("a job waits for a free place, which a failed or an aborted job gives up", async () => {
  const inTurn = limiter(1);
  const started: string[] = [];
  const [wanted, dropped] = [new AbortController(), new AbortController()];
  const start = (name: string) => () => Promise.resolve(started.push(name));
  let fail = () => {};

  const jobs = Promise.allSettled([
    inTurn(() => new Promise((_, reject) => (fail = reject)), wanted.signal),
    inTurn(start("aborted"), dropped.signal),
    inTurn(start("third"), wanted.signal),
  ]);
  dropped.abort();
  await new Promise((resume) => setTimeout(resume));
  expect(started).toEqual([]);

  fail();
  await jobs;
  await inTurn(start("later"), wanted.signal);
  expect(started).toEqual(["third", "later"]);
});
