import { useInfiniteQuery, useMutation, useQuery } from "@tanstack/react-query";
import { cache, LISTS, refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { useUpstreams } from "../api/queries";
import type { operations } from "../api/schema";
import type { Schemas } from "../api/types";

export type Agent = Schemas["AgentView"];
type AgentListing = NonNullable<operations["list_agents"]["parameters"]["query"]>;

export const AGENTS = [...LISTS, "agents"];
/** A run that only reads and thinks leaves nothing in the action log, so no event says that it has moved on. */
export const POLL_MS = 5000;

const agentKey = (id: string) => [...AGENTS, "one", id];

export function useAgents(listing: AgentListing) {
  const query = useInfiniteQuery({
    queryKey: [...AGENTS, "list", listing],
    queryFn: ({ pageParam, signal }) =>
      answer(api.GET("/v1/agents", { params: { query: { ...listing, cursor: pageParam } }, signal })),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: POLL_MS,
  });
  const agents = new Map(query.data?.pages.flatMap((page) => page.items).map((agent) => [agent.id, agent]));
  return { query, agents: [...agents.values()], total: query.data?.pages[0]?.total ?? 0 };
}

export const useAgent = (id: string) =>
  useQuery({
    queryKey: agentKey(id),
    queryFn: ({ signal }) => answer(api.GET("/v1/agents/{id}", { params: { path: { id } }, signal })),
    refetchInterval: POLL_MS,
  });

export const useCenter = () =>
  useQuery({
    queryKey: [...AGENTS, "center"],
    queryFn: ({ signal }) => answer(api.GET("/v1/agents/center", { signal })),
    refetchInterval: POLL_MS,
  });

/** Keyed by the agent's last change, so that the list of an earlier grant is never shown for a later one. */
export const useAccess = ({ id, updatedAt }: Agent) =>
  useQuery({
    queryKey: ["access", id, updatedAt],
    queryFn: ({ signal }) =>
      answer(api.GET("/v1/agents/{id}/access", { params: { path: { id }, query: { asIfEnabled: true } }, signal })),
    refetchInterval: 2 * POLL_MS,
  });

export const useOptions = () =>
  useQuery({
    queryKey: ["agent options"],
    queryFn: () => answer(api.GET("/v1/agents/options")),
  });

export function useSchedulePreview(schedule: Schemas["Schedule-Input"] | null) {
  const body = { cron: schedule?.cron, everySeconds: schedule?.everySeconds, timeZone: schedule?.timeZone };
  return useQuery({
    enabled: !!schedule,
    queryKey: ["schedule", body],
    queryFn: ({ signal }) => answer(api.POST("/v1/agents/schedule-preview", { body, signal })),
  });
}

/** Puts the names that added servers were given in place of those that Sayso keeps them under. */
export function useServerTitles(enabled = true): (text: string) => string {
  const added = useUpstreams(enabled).data?.items.filter(({ name, title }) => name !== title) ?? [];
  return (text) => added.reduce((said, { name, title }) => said.replaceAll(name, title), text);
}

export function rememberAgent(agent: Agent): Agent {
  cache.setQueryData(agentKey(agent.id), agent);
  void refresh(AGENTS);
  return agent;
}

export const changeAgent = (id: string, body: Schemas["AgentChange"]) =>
  answer(api.PATCH("/v1/agents/{id}", { params: { path: { id } }, body })).then(rememberAgent);

export const usePausing = (id: string) =>
  useMutation({
    mutationFn: (verb: "pause" | "resume") =>
      answer(api.POST(`/v1/agents/{id}/${verb}`, { params: { path: { id } } })).then(rememberAgent),
  });
