/** The fields whose changes an admin has said do not matter, for one type of action. */
import { Anchor, Text } from "@mantine/core";
import { useMutation } from "@tanstack/react-query";
import { EyeOff } from "lucide-react";
import { useState } from "react";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Action, Schemas } from "../api/types";
import { useSession } from "../session/session";
import { Ask } from "../ui/Ask";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { Line } from "./Line";
import { checkKey, rememberReads } from "./useReads";
import { fieldLabel, toolLabel } from "./words";

const useCanMark = ({ kind }: Action) => useSession().role === "admin" && kind !== null;

export function MarkAsNoise({ action, change }: { action: Action; change: Schemas["ChangeView"] }) {
  const [asking, setAsking] = useState(false);
  const { id, title, labels } = action;
  const { tool, noiseField: field } = change;
  if (!useCanMark(action) || field === null) return null;
  const mark = async () =>
    rememberReads(
      id,
      await answer(api.POST("/v1/inbox/{id}/noise", { params: { path: { id } }, body: { tool, field } })),
    );
  return (
    <>
      <Anchor component="button" className="mark-noise" underline="always" onClick={() => setAsking(true)}>
        Mark as noise
      </Anchor>
      {asking && (
        <Ask title="Mark this field as noise?" verb="Mark it" act={mark} onClose={() => setAsking(false)}>
          <Text size="sm">
            <Plain>
              {`A change of “${fieldLabel(field, labels)}” in ${toolLabel(tool)} will then stop neither this call nor any other of the type “${title}”. An admin can take that back on the card of any such call.`}
            </Plain>
          </Text>
        </Ask>
      )}
    </>
  );
}

export function NoiseMark({ action, mark }: { action: Action; mark: Schemas["NoiseView"] }) {
  const canMark = useCanMark(action);
  const { mutate, error, isPending } = useMutation({
    async mutationFn() {
      const params = { path: { id: action.id, noiseId: mark.id } };
      await rememberReads(action.id, await answer(api.DELETE("/v1/inbox/{id}/noise/{noiseId}", { params })));
      await refresh(checkKey(action.id));
    },
  });
  return (
    <Line icon={EyeOff}>
      <Plain>
        {`Changes of “${fieldLabel(mark.field, action.labels)}” in ${toolLabel(mark.tool)} do not count: ${mark.by} marked it as noise. `}
      </Plain>
      {canMark && (
        <Anchor component="button" inherit underline="always" disabled={isPending} onClick={() => mutate()}>
          Count them again
        </Anchor>
      )}
      <Refusal error={error} />
    </Line>
  );
}
