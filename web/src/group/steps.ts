import { useQuery } from "@tanstack/react-query";
import { LISTS } from "../api/cache";
import { answer, api } from "../api/client";
import type { Action } from "../api/types";

export const isWaiting = (step: Action): boolean => step.executionStatus === "pending_approval";

export const stepsKey = (groupKey: string | null) => [...LISTS, "steps", groupKey];

/** Every member of a group, in the order in which they run. */
export const useSteps = (groupKey: string | null) =>
  useQuery({
    queryKey: stepsKey(groupKey),
    async queryFn({ signal }) {
      const steps: Action[] = [];
      let cursor: string | null | undefined;
      do {
        const query = { groupKey, limit: 500, cursor };
        const page = await answer(api.GET("/v1/actions", { params: { query }, signal }));
        steps.push(...page.items);
        cursor = page.nextCursor;
      } while (cursor);
      return steps.reverse();
    },
    enabled: groupKey !== null,
    gcTime: 0,
  });
