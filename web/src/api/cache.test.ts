import { expect, test } from "vitest";
import { cache, LISTS, SESSION } from "./cache";
import { ApiError } from "./client";

const refusedRead = (name: string) =>
  expect(
    cache.fetchQuery({ queryKey: [name], queryFn: () => Promise.reject(new ApiError("No", 401)) }),
  ).rejects.toThrow();

test("the first refusal ends the session, and a late one leaves the sign-in page its reads", async () => {
  cache.setQueryData(SESSION, { name: "reviewer" });
  cache.setQueryData(LISTS, ["an item"]);

  await refusedRead("first");
  expect(cache.getQueryData(SESSION)).toBeNull();
  expect(cache.getQueryData(LISTS)).toBeUndefined();

  cache.setQueryData(["ways to sign in"], { oidc: false });
  await refusedRead("late");
  expect(cache.getQueryData(["ways to sign in"])).toEqual({ oidc: false });
});
