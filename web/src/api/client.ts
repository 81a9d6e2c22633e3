import createClient from "openapi-fetch";
import { duration } from "../values/format";
import { isObject, parseAnswer, writeExact } from "../values/json";
import { ROOT } from "./root";
import type { paths } from "./schema";

export class ApiError extends Error {
  readonly at = performance.now();

  constructor(
    message: string,
    /** 0 when no answer came. */
    readonly status: number,
    /** Seconds after which the same request may succeed. */
    readonly retryAfter?: number,
  ) {
    super(message);
  }
}

export const hasStatus = (error: unknown, status: number): boolean =>
  error instanceof ApiError && error.status === status;

let csrfToken: string | null = null;

export function setCsrfToken(token: string | null): void {
  csrfToken = token;
}

// The generated client would round large numbers, so each answer is read again from its text.
const texts = new WeakMap<Response, string>();

export const api = createClient<paths>({ baseUrl: ROOT, bodySerializer: (body) => writeExact(body) });

api.use({
  onRequest({ request }) {
    if (csrfToken && request.method !== "GET") request.headers.set("Sayso-CSRF", csrfToken);
  },
  async onResponse({ response }) {
    texts.set(response, await response.clone().text());
  },
});

/** The body of a successful answer. Anything else is thrown as an `ApiError`. */
export async function answer<T>(request: Promise<{ data?: T; error?: unknown; response: Response }>): Promise<T> {
  const { error, response } = await request.catch(() => {
    throw new ApiError("Sayso cannot be reached.", 0);
  });
  if (response.ok) {
    const text = texts.get(response);
    return (text ? parseAnswer(text) : undefined) as T;
  }
  const retryAfter = Number(response.headers.get("Retry-After")) || undefined;
  if (response.status === 429) {
    const when = retryAfter ? `in ${duration(retryAfter)}` : "in a moment";
    throw new ApiError(`There were too many requests in a short time. Try again ${when}.`, 429, retryAfter);
  }
  if (isObject(error) && typeof error.detail === "string") {
    throw new ApiError(typeof error.plain === "string" ? error.plain : error.detail, response.status, retryAfter);
  }
  // Not a problem document, so it is a proxy that speaks, and it cannot say what Sayso did.
  throw new ApiError(`Sayso cannot be reached (HTTP ${response.status}).`, 0);
}
