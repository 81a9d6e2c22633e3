import { useQuery } from "@tanstack/react-query";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import { reveal } from "../values/hidden";
import type { Entries, Shelf } from "./shelves";

export const LIBRARY = ["library"];
const keyOf = (shelf: Shelf) => [...LIBRARY, shelf];
// Every shelf has the same routes, so the client is given the types of one.
const route = (shelf: Shelf) => `/v1/${shelf}` as "/v1/workspaces";

export const useLibrary = <S extends Shelf>(shelf: S) =>
  useQuery({
    queryKey: keyOf(shelf),
    queryFn: async () => (await answer(api.GET(route(shelf)))).items as Entries[S][],
    // Each row of a list asks for the names of its workspaces.
    staleTime: 5000,
  });

/** It is read afresh for each dialog, as a deletion is confirmed by what it says. */
export const useUses = (shelf: Shelf | "upstreams", id: string | undefined) =>
  useQuery({
    enabled: !!id,
    queryKey: ["uses", shelf, id],
    queryFn: () =>
      shelf === "upstreams"
        ? answer(api.GET("/v1/upstreams/{name}/uses", { params: { path: { name: id! } } }))
        : answer(api.GET(`${route(shelf)}/{id}/uses`, { params: { path: { id: id! } } })),
    gcTime: 0,
  });

/** Their names, as one text. */
export function useNames(shelf: Shelf, ids: (string | null)[]): string {
  const found = useLibrary(shelf).data?.filter(({ id }) => ids.includes(id)) ?? [];
  return found.map(({ name }) => name).join(", ");
}

export const choicesOf = (entries: { id: string; name: string }[] = []) =>
  entries.map(({ id, name }) => ({ value: id, label: reveal(name) }));

export async function saveEntry(shelf: Shelf, body: { name: string }, id?: string): Promise<string> {
  const saved = await answer(
    id ? api.PUT(`${route(shelf)}/{id}`, { params: { path: { id } }, body }) : api.POST(route(shelf), { body }),
  );
  await refresh(keyOf(shelf));
  return saved.id;
}

export async function deleteEntry(shelf: Shelf, id: string, withNotes: boolean): Promise<void> {
  await answer(api.DELETE(`${route(shelf)}/{id}`, { params: { path: { id }, query: { withNotes } } }));
  void refresh(LIBRARY);
}
