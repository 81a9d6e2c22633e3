import { Stack } from "@mantine/core";
import { type ReactNode, useState } from "react";
import type { Action } from "../api/types";
import { Exact, Fields } from "../proposal/Value";
import { dateAndTime } from "../values/format";
import { Timeline } from "./Timeline";

/** Its contents are not drawn, or fetched, until it is opened. */
export function Fold({ title, opened = false, children }: { title: ReactNode; opened?: boolean; children: ReactNode }) {
  const [open, setOpen] = useState(opened);
  return (
    <details open={open} onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{title}</summary>
      {open && children}
    </details>
  );
}

export function Details({ action, withHistory }: { action: Action; withHistory?: boolean }) {
  const facts = Object.entries({
    tool: action.tool,
    actionType: action.actionType,
    playbook: action.playbook,
    group: action.groupId,
    proposed: dateAndTime(action.createdAt),
    expires: action.expiresAt && dateAndTime(action.expiresAt),
    recordRead: action.baseline && dateAndTime(action.baseline.takenAt),
    revision: String(action.revision),
    policyVersion: action.policyVersion,
    id: action.id,
  }).filter(([, value]) => value);
  return (
    <Stack gap="sm" className="card-details">
      <Fold title="Exact values">
        <Exact value={action.arguments ?? action.content} />
      </Fold>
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
