import { useQuery } from "@tanstack/react-query";
import { answer, api } from "../api/client";
import { own } from "../values/json";

const FAILURES: Record<string, string> = {
  unauthenticated: "The sign-in was cancelled, took too long or was not accepted. Try again.",
  forbidden: "Your account is not allowed to use Sayso. Ask whoever runs Sayso for access.",
  unavailable: "Your organisation's sign-in service did not answer. Try again in a moment.",
};

/** Anyone can write a link with any code in it, so the code only chooses among these words. */
export const failureOf = (code: string): string =>
  own(FAILURES, code) ?? "Single sign-on did not work. Whoever runs Sayso can find the cause in its log.";

export const useSignInMethods = () =>
  useQuery({ queryKey: ["sign-in methods"], queryFn: () => answer(api.GET("/v1/session/methods")) });

// The provider always sends the browser back to "/", so the tab itself keeps the page that was asked for.
const WANTED = "sayso-wanted-page";

export const wantedPage = (): string => sessionStorage.getItem(WANTED) ?? "/inbox";

export const keepWantedPage = (path: string): void => sessionStorage.setItem(WANTED, path);

export const forgetWantedPage = (): void => sessionStorage.removeItem(WANTED);
