import { Button, Group, NativeSelect, Stack } from "@mantine/core";
import { useDisclosure } from "@mantine/hooks";
import { Archive, Bot } from "lucide-react";
import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { choicesOf, useLibrary } from "../library/queries";
import { useAddress } from "../ui/address";
import { Empty, NothingMatches } from "../ui/Empty";
import { FilterInput, FiltersButton, SearchInput } from "../ui/FilterInput";
import { Loaded } from "../ui/Loaded";
import { More } from "../ui/More";
import { Plain } from "../ui/Plain";
import { AgentRow } from "./AgentRow";
import { type Agent, useAgents } from "./queries";
import { OBSTACLES, STATUSES } from "./words";

const SORTS = {
  name: "By name",
  newest: "Newest first",
  lastRun: "Last run first",
  successRate: "Most successful first",
  activity: "Busiest first",
} as const;
const SORT_NAMES = Object.keys(SORTS) as (keyof typeof SORTS)[];
const STATUS_NAMES = ["draft", "idle", "running", "waiting_for_approval", "paused", "failed", "completed"] as const;
const OBSTACLE_NAMES = Object.keys(OBSTACLES) as (keyof typeof OBSTACLES)[];
const FILTERS = ["status", "hosting", "workspace", "owner"];
const ANY = { value: "", label: "Any" };
const PAGE = 20;

export function AgentList({ tab }: { tab: Schemas["AgentType"] | "all" | "archive" }) {
  const address = useAddress();
  const [open, { toggle }] = useDisclosure();
  const status = tab === "archive" ? "archived" : address.choice("status", STATUS_NAMES);
  const sort = address.choice("sort", SORT_NAMES) ?? "name";
  const { query, agents, total } = useAgents({
    q: address.get("q"),
    type: tab === "all" || tab === "archive" ? undefined : [tab],
    status: status && [status],
    obstacle:
      tab === "archive"
        ? undefined
        : status === "idle" || status === "completed"
          ? "none"
          : address.choice("status", OBSTACLE_NAMES),
    hosting: address.choice("hosting", ["hosted", "external"] as const),
    workspaceId: address.get("workspace"),
    owner: address.get("owner"),
    sort,
    limit: PAGE,
  });
  const workspaces = useLibrary("workspaces").data;

  const nothing = ["q", ...FILTERS].some(address.get) ? (
    <NothingMatches
      text="No agent in this tab fits the search and filters."
      onClear={() => address.clear(["q", ...FILTERS])}
    />
  ) : tab === "archive" ? (
    <Empty icon={Archive} title="The archive is empty" text="An archived agent can do nothing, and keeps its log." />
  ) : (
    <Empty
      icon={Bot}
      title={`No ${tab === "all" ? "" : `${tab} `}agents yet`}
      text="Say what it is for and what it may use. You see what it can do before you enable it."
    >
      <Button component={Link} to="/agents/build" variant="default">
        Build an agent
      </Button>
    </Empty>
  );

  return (
    <Stack gap="sm">
      <Group gap="xs">
        <SearchInput flex="1 1 18rem" {...address.field("q")} />
        <NativeSelect
          className="agent-sort"
          aria-label="Sort"
          data={SORT_NAMES.map((value) => ({ value, label: SORTS[value] }))}
          {...address.select("sort")}
          value={sort}
        />
        <FiltersButton active={FILTERS.filter(address.get).length} open={open} onClick={toggle} />
      </Group>
      {open && (
        <div className="columns">
          <NativeSelect
            label="Status"
            disabled={tab === "archive"}
            data={[
              ANY,
              ...STATUS_NAMES.map((value) => ({ value, label: STATUSES[value][0] })),
              ...OBSTACLE_NAMES.map((value) => ({ value, label: OBSTACLES[value] })),
            ]}
            {...address.select("status")}
          />
          <NativeSelect
            label="Runs"
            data={[
              { value: "", label: "Anywhere" },
              { value: "hosted", label: "In Sayso" },
              { value: "external", label: "Elsewhere" },
            ]}
            {...address.select("hosting")}
          />
          <NativeSelect label="Workspace" data={[ANY, ...choicesOf(workspaces)]} {...address.select("workspace")} />
          <FilterInput label="Owner" placeholder="Their name" {...address.field("owner")} />
        </div>
      )}
      <section className="panel agent-list" aria-label="Agents">
        <Loaded query={query} what="the agents">
          {() => (!agents.length ? nothing : tab === "team" ? <ByTeam agents={agents} /> : <Rows agents={agents} />)}
        </Loaded>
      </section>
      <More query={query}>{`Show more (${agents.length} of ${total})`}</More>
    </Stack>
  );
}

const Rows = ({ agents }: { agents: Agent[] }) => (
  <ul className="lines">
    {agents.map((agent) => (
      <AgentRow key={agent.id} agent={agent} />
    ))}
  </ul>
);

function ByTeam({ agents }: { agents: Agent[] }) {
  return (
    <Loaded query={useLibrary("teams")} what="the teams">
      {(teams) => {
        const known = (agent: Agent) => teams.find(({ id }) => id === agent.teamId);
        return [...teams, undefined].map((team) => {
          const own = agents.filter((agent) => known(agent) === team);
          return own.length ? (
            <div key={team?.id ?? ""}>
              <h2 className="agent-group">
                <Plain>{team?.name ?? "No team yet"}</Plain>
              </h2>
              <Rows agents={own} />
            </div>
          ) : null;
        });
      }}
    </Loaded>
  );
}
