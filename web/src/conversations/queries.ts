import { useInfiniteQuery, useQuery } from "@tanstack/react-query";
import { actionKey, LISTS } from "../api/cache";
import { answer, api } from "../api/client";
import type { Chunk } from "./live";

/** No event of the action log announces a new conversation. */
const POLL_MS = 5000;

export const useConversations = () =>
  useInfiniteQuery({
    queryKey: [...LISTS, "conversations"],
    queryFn: ({ pageParam, signal }) =>
      answer(api.GET("/v1/conversations", { params: { query: { limit: 50, cursor: pageParam } }, signal })),
    initialPageParam: null as string | null,
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: POLL_MS,
    gcTime: 0,
  });

export const useConversation = (id: string) =>
  useQuery({
    queryKey: ["conversation", id],
    queryFn: () => answer(api.GET("/v1/conversations/{id}", { params: { path: { id } } })),
  });

export const useProposalOf = (id: string, actionId: string) =>
  useQuery({
    queryKey: [...actionKey(actionId), "heard"],
    queryFn: ({ signal }) =>
      answer(api.GET("/v1/conversations/{id}/proposals", { params: { path: { id }, query: { actionId } }, signal })),
  });

export const useToolChoices = (id: string) =>
  useQuery({
    queryKey: ["conversation", id, "tools"],
    queryFn: () => answer(api.GET("/v1/conversations/{id}/tools", { params: { path: { id } } })),
  });

/** The final chunks of a conversation. */
export const useScript = (id: string) =>
  useQuery({
    queryKey: ["script", id],
    staleTime: Infinity,
    gcTime: 0,
    async queryFn() {
      const chunks: Chunk[] = [];
      let cursor: string | null = null;
      do {
        const params = { path: { id }, query: { limit: 500, cursor } };
        const page: { items: Chunk[]; nextCursor: string | null } = await answer(
          api.GET("/v1/conversations/{id}/chunks", { params }),
        );
        chunks.push(...page.items.filter((chunk) => chunk.final));
        cursor = page.nextCursor;
      } while (cursor);
      return chunks;
    },
  });
