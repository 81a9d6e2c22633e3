import { Button } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { useSession } from "../session/session";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { type Agent, changeAgent, useServerTitles } from "./queries";

/** Whatever keeps an agent from doing what its settings suggest. */
export function Notices({ agent }: { agent: Agent }) {
  const { status, obstacle, missing, accessRequest } = agent;
  const isAdmin = useSession().role === "admin";
  const lacks = missing.length ? `It still needs ${missing.join(", ")}.` : "It has all it needs to be enabled.";
  return (
    <>
      {status === "draft" && <Callout tone="plain" title="A draft can do nothing" text={lacks} />}
      {(status === "paused" || status === "archived") && (
        <Callout
          tone="warn"
          title={`It is ${status}, and can do nothing`}
          text="Its open actions do not run meanwhile, even if they are approved."
        />
      )}
      {obstacle === "no_token" && (
        <Callout
          tone="warn"
          title="It has no valid token, so it cannot connect"
          text={isAdmin ? "Create one under Manage, on this page." : "An admin can create one on this page."}
        />
      )}
      {obstacle === "run_paused" && (
        <Callout tone="warn" title="A run of it is paused" text="Open that run under Traces, to resume or stop it." />
      )}
      {obstacle === "stopped" && (
        <Callout tone="warn" title="It has been stopped" text="None of its changes is sent until the stop is lifted." />
      )}
      {accessRequest && <Request agent={agent} request={accessRequest} />}
    </>
  );
}

function Request({ agent, request }: { agent: Agent; request: Schemas["AccessRequest"] }) {
  const { id, executionStatus: state, decidedBy, note } = request;
  const isAdmin = useSession().role === "admin";
  const what = useServerTitles()(request.asksFor.join("; "));
  const askAgain = useMutation({
    mutationFn: () =>
      changeAgent(agent.id, {
        permissions: agent.permissions,
        ...(request.highAutonomy && { autonomyLevel: "high" }),
        ...(request.organizationMemory && { memoryScopes: [...agent.memoryScopes, "organization"] }),
      }),
  });
  if (state === "pending_approval") {
    return (
      <Callout tone="info" title="More access is waiting for an admin's approval">
        <div>
          <Plain>{`It asks for ${what}.`}</Plain> Until then it has only what is listed here.{" "}
          <Link to={`/inbox/${id}`}>See the request</Link>
        </div>
      </Callout>
    );
  }
  const ending = state === "rejected" ? "was rejected" : state === "expired" ? "expired" : "was out of date";
  return (
    <Callout tone="plain" title={`Its request for more access ${ending}`}>
      <div>
        <Plain>{`It does not have ${what}.`}</Plain>{" "}
        {state === "rejected" && (
          <Plain>{note ? `${decidedBy} wrote: “${note}”` : `${decidedBy} gave no reason.`}</Plain>
        )}{" "}
        <Link to={`/log/${id}`}>See the request</Link>
      </div>
      {agent.canManage && !isAdmin && (
        <Button
          variant="default"
          size="xs"
          w="fit-content"
          loading={askAgain.isPending}
          onClick={() => askAgain.mutate()}
        >
          Ask again
        </Button>
      )}
      <Refusal error={askAgain.error} />
    </Callout>
  );
}
