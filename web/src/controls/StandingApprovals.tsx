import { Button } from "@mantine/core";
import { useQuery } from "@tanstack/react-query";
import { useState } from "react";
import { LISTS, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Ask } from "../ui/Ask";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { count } from "../values/format";
import { reveal } from "../values/hidden";

const KEY = [...LISTS, "standing approvals"];

export function StandingApprovals({ titleOf }: { titleOf: (actionType: string) => string }) {
  const query = useQuery({
    queryKey: KEY,
    queryFn: ({ signal }) => answer(api.GET("/v1/standing-approvals", { signal })),
    // No event says that one has run out of time.
    refetchInterval: 30_000,
  });
  const [doomed, setDoomed] = useState<Schemas["StandingView"]>();
  const what = ({ agent, actionType, subjectId }: Schemas["StandingView"]) =>
    `${agent}: ${titleOf(actionType)}, on ${subjectId ?? "any record"}`;
  return (
    <Panel title="Standing approvals" about="Say-so that a reviewer gave ahead, from an item in the inbox.">
      <Loaded query={query} what="the standing approvals">
        {({ items }) =>
          items.length ? (
            <ul className="lines">
              {items.map((one) => (
                <li key={one.id} className="spread">
                  <div>
                    <b>
                      <Plain>{what(one)}</Plain>
                    </b>
                    <div className="faint small">
                      Used {count(one.uses)} of {count(one.maxUses)} times · Ends <When at={one.expiresAt} /> · Given by{" "}
                      <Plain>{one.grantedBy}</Plain>
                    </div>
                  </div>
                  <Button
                    size="compact-sm"
                    variant="default"
                    flex="none"
                    aria-label={`Revoke ${reveal(what(one))}`}
                    onClick={() => setDoomed(one)}
                  >
                    Revoke
                  </Button>
                </li>
              ))}
            </ul>
          ) : (
            <span className="faint small">None is in force.</span>
          )
        }
      </Loaded>
      {doomed && (
        <Ask
          danger
          title="Revoke this standing approval?"
          verb="Revoke"
          act={() =>
            answer(api.DELETE("/v1/standing-approvals/{id}", { params: { path: { id: doomed.id } } })).then(() =>
              refresh(KEY),
            )
          }
          onClose={() => setDoomed(undefined)}
        >
          <Plain>{`${what(doomed)}. These calls will ask again, and so will any that has not been sent yet.`}</Plain>
        </Ask>
      )}
    </Panel>
  );
}
