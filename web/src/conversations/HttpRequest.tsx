import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";
import { Copyable } from "../ui/Copyable";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import "./conversations.css";

/** What a call to an OpenAPI service comes to, before and after its approval. */
export function HttpRequest({ action: { request, generates, executionStatus } }: { action: Action }) {
  if (generates && executionStatus === "pending_approval") {
    return <Callout tone="plain" title="Approving gives you the request, and sends nothing" />;
  }
  if (!request) return null;
  const headers = Object.entries(request.headers).map(([name, value]) => `${name}: ${value}`);
  const named = [request.url, ...request.configured.map((name) => request.headers[name])].join(" ");
  const variables = [...new Set(named.match(/(?<=\$\{)\w+/g))];
  const message = (
    <pre className="code">
      <b>
        <Plain>{`${request.method} ${request.url}`}</Plain>
      </b>
      <Plain>{["", ...headers, ...(request.body === null ? [] : ["", request.body])].join("\n")}</Plain>
    </pre>
  );
  // A request that Sayso sent gets no line to copy, which would invite sending it twice.
  if (!generates) return <Fold title="The HTTP request">{message}</Fold>;
  return (
    <section className="http-request" aria-label="Generated request">
      {message}
      <Copyable text={request.curl} />
      {variables.length > 0 && (
        <div className="faint small">Set {variables.join(" and ")} in your shell before you run this line.</div>
      )}
    </section>
  );
}
