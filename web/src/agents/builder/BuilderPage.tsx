import { useDocumentTitle } from "@mantine/hooks";
import { useParams } from "react-router";
import { useLibrary } from "../../library/queries";
import { useSession } from "../../session/session";
import { useAddress } from "../../ui/address";
import { Back } from "../../ui/Back";
import { Denied, Loaded } from "../../ui/Loaded";
import { BackToCenter } from "../BackToCenter";
import { useAgent } from "../queries";
import { Builder } from "./Builder";
import { BLANK, draftOf, withRequested } from "./draft";

export function BuilderPage() {
  const { id } = useParams();
  const template = useAddress().get("template");
  useDocumentTitle("Agent Builder · Sayso");
  return (
    <div className="page builder">
      {id ? <Back to={`/agents/${id}`}>The agent's page</Back> : <BackToCenter />}
      {id ? <Saved key={id} id={id} /> : template ? <FromTemplate id={template} /> : <Builder start={BLANK} />}
    </div>
  );
}

function Saved({ id }: { id: string }) {
  const isAdmin = useSession().role === "admin";
  return (
    <Loaded query={useAgent(id)} what="this agent">
      {(agent) =>
        agent.canManage ? (
          <Builder
            agent={agent}
            start={isAdmin ? draftOf(agent) : withRequested(draftOf(agent), agent.accessRequest)}
          />
        ) : (
          <Denied text="Only its owner or an admin can change this agent." />
        )
      }
    </Loaded>
  );
}

function FromTemplate({ id }: { id: string }) {
  return (
    <Loaded query={useLibrary("templates")} what="the template">
      {(templates) => {
        const found = templates.find((template) => template.id === id);
        if (!found) return <Builder start={BLANK} />;
        const { name, playbook, agent, description } = found;
        const hosting = agent.model || agent.script ? "hosted" : agent.hosting;
        return (
          <Builder
            templateId={id}
            start={{ ...agent, name, playbook, hosting, description: agent.description ?? description }}
          />
        );
      }}
    </Loaded>
  );
}
