import { useState } from "react";
import { Accounts } from "../accounts/Accounts";
import { useSession } from "../session/session";
import { SlackLinks } from "../slack/SlackLinks";
import { Denied } from "../ui/Loaded";
import { Page, Panel } from "../ui/Page";
import { AgentSettings } from "./AgentSettings";
import { Tokens } from "./Tokens";
import { Upstreams } from "./Upstreams";

export function ConnectionsPage() {
  const { role } = useSession();
  const [agentToken, setAgentToken] = useState<string>();
  return (
    <Page title="Connections" about="The agents that come to Sayso, and the systems that it reaches for them.">
      <Accounts />
      <SlackLinks />
      <AgentSettings token={agentToken} />
      <Upstreams />
      {role === "admin" ? (
        <Tokens onAgentToken={setAgentToken} />
      ) : (
        <Panel title="Tokens">
          <Denied text="Only an admin can see, create and revoke tokens." />
        </Panel>
      )}
    </Page>
  );
}
