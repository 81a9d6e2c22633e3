import { Stack } from "@mantine/core";
import type { Action, ReadsView } from "../api/types";
import { Exact, Fields } from "../proposal/Value";
import { Trail } from "../reads/Trail";
import { Fold } from "../ui/Fold";
import { dateAndTime } from "../values/format";
import { readable } from "./messages";
import { Timeline } from "./Timeline";

interface Props {
  action: Action;
  reads: ReadsView | undefined;
  withHistory?: boolean;
}

export function Details({ action, reads, withHistory }: Props) {
  const facts = Object.entries({
    tool: action.tool,
    actionType: action.actionType,
    playbook: action.playbook,
    group: action.groupId,
    proposed: dateAndTime(action.createdAt),
    expires: action.expiresAt && dateAndTime(action.expiresAt),
    recordRead: action.baseline && dateAndTime(action.baseline.takenAt),
    revision: String(action.revision),
    rule: action.reason.rule,
    exactError: action.error !== readable(action.error ?? "") && action.error,
    policyVersion: action.policyVersion,
    id: action.id,
  }).filter(([, value]) => value);
  return (
    <Stack gap="sm" className="card-details">
      <Trail view={reads} labels={action.labels} />
      {action.redaction !== "all" && (
        <Fold title="Exact values">
          <Exact value={action.arguments ?? action.content} />
        </Fold>
      )}
      <Fold title="History" opened={withHistory}>
        <Timeline action={action} />
        {action.workflowUrl && (
          <a href={action.workflowUrl} target="_blank" rel="noreferrer">
            Open its run in Temporal
          </a>
        )}
      </Fold>
      <Fold title="Technical details">
        <Fields entries={facts} />
      </Fold>
    </Stack>
  );
}
