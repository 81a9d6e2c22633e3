import { useQuery } from "@tanstack/react-query";
import { LISTS } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { Bar } from "../ui/Bar";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { count, duration, labelOf } from "../values/format";

type TitleOf = (actionType: string) => string;

export function Budgets({ titleOf }: { titleOf: TitleOf }) {
  const query = useQuery({
    queryKey: [...LISTS, "budgets"],
    queryFn: ({ signal }) => answer(api.GET("/v1/budgets", { signal })),
    refetchInterval: 30_000,
  });
  if (!query.error && !query.data?.items.length) return null;
  return (
    <Panel title="Budgets">
      <Loaded query={query} what="the budgets">
        {({ items }) => (
          <ul className="lines">
            {items.map((budget) => (
              <Budget key={budget.name} budget={budget} titleOf={titleOf} />
            ))}
          </ul>
        )}
      </Loaded>
    </Panel>
  );
}

function Budget({ budget, titleOf }: { budget: Schemas["BudgetView"]; titleOf: TitleOf }) {
  const { name, actions, sum, limit, per, windowSeconds, then, accounts } = budget;
  const each = per === "tenant" ? "" : ` for each ${per === "subject" ? "record" : per}`;
  const rule =
    `${actions?.map(titleOf).join(", ") ?? "Any change"}: at most ${count(limit)} ${sum ? `of ${sum}` : "calls"}${each} ` +
    `in ${duration(windowSeconds)}. Past that, calls ${then === "deny" ? "are denied" : "need approval"}.`;
  return (
    <li className="budget">
      <div>
        <b>
          <Plain>{labelOf(name)}</Plain>
        </b>
        <div className="faint small">
          <Plain>{rule}</Plain>
        </div>
      </div>
      <div className="small">
        {!accounts.length && <span className="faint">Nothing is spent.</span>}
        {accounts.map(({ name, spent }, index) => (
          <div key={index}>
            <div className="spread">
              <Plain>{per === "tenant" ? "Spent" : (name ?? "No record")}</Plain>{" "}
              <b>
                {count(spent)} of {count(limit)}
              </b>
            </div>
            <Bar share={spent >= limit ? 1 : Math.max(spent, 0) / limit} tone={spent >= limit ? "bad" : undefined} />
          </div>
        ))}
      </div>
    </li>
  );
}
