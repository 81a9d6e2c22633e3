import { Anchor } from "@mantine/core";
import { Shield, ShieldAlert, ShieldCheck, ShieldOff } from "lucide-react";
import { readable } from "../action/messages";
import type { Action, ReadsView } from "../api/types";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";
import { Line } from "./Line";
import { NoiseMark } from "./Noise";
import type { Reads } from "./useReads";
import { readLabel } from "./words";

const UNGUARDED = {
  nothing: "No read guards this call.",
  turned_off: "The policy lets no read guard this kind of call.",
};
const CAN_STILL_RUN = ["pending_approval", "queued", "stale", "expired", "failed"];

/** Says what keeps a call from being sent to a record that has changed, and what the latest check found. */
export function Guard({ action, reads: { view, loadError, reload, check } }: { action: Action; reads: Reads }) {
  if (!view) {
    return (
      loadError && (
        <Line icon={ShieldAlert} tone="warn">
          What the agent read could not be loaded. <Again onClick={reload}>Load it again</Again>
        </Line>
      )
    );
  }
  if (view.guardedBy === "nothing" || view.guardedBy === "turned_off") {
    return (
      CAN_STILL_RUN.includes(action.executionStatus) && (
        <Line icon={ShieldOff}>
          <b>{UNGUARDED[view.guardedBy]}</b> {action.runByCaller ? "It can run" : "It is sent"} even if something has
          changed since the agent asked.
        </Line>
      )
    );
  }
  if (view.guardedBy === "caller") {
    return (
      ["pending_approval", "queued"].includes(action.executionStatus) && (
        <Line icon={Shield}>
          <b>Sayso cannot see whether {action.local ? "a file" : "the record"} has changed since the agent read it.</b>{" "}
          The agent looks again when it comes to run this, and is stopped if it has.
        </Line>
      )
    );
  }
  const known = check && !check.running;
  const troubled = known && (check.error !== null || view.changes.length > 0);
  return (
    <>
      <Line
        icon={troubled ? ShieldAlert : known ? ShieldCheck : Shield}
        tone={troubled ? "warn" : known ? "good" : "plain"}
      >
        {check && (
          <div role="status" aria-label="Check">
            <Finding check={check} found={findingOf(action, view)} />
          </div>
        )}
        <div className={check && "faint"}>
          <Plain>{`Guarded by ${guardOf(view)}.`}</Plain>
          {action.executionStatus === "pending_approval" &&
            ` Sayso checks once more before ${action.runByCaller ? "the agent may run it" : "it sends"}.`}
        </div>
      </Line>
      {view.noise.map((mark) => (
        <NoiseMark key={mark.id} action={action} mark={mark} />
      ))}
    </>
  );
}

function guardOf({ guardedBy, items }: ReadsView): string {
  if (guardedBy === "pre_check") return "a read that the policy names";
  const guarding = items.filter((read) => read.guards);
  const names = [...new Set(guarding.map(readLabel))];
  const reader = guarding.every((read) => read.byAgent) ? "the agent read" : "Sayso read after an edit";
  return `what ${reader}: ${names.join(", ")}`;
}

function findingOf({ executionStatus }: Action, { changes, state }: ReadsView): string {
  if (executionStatus === "stale" && !changes.length) return "No change that counts is left.";
  return state ? "The record has changed." : "The record has not changed.";
}

function Finding({ check, found }: { check: NonNullable<Reads["check"]>; found: string }) {
  if (check.running) return "Checking whether the record has changed…";
  if (check.error !== null) {
    return (
      <>
        <b>The record could not be checked,</b> so the values here may be out of date.{" "}
        <Plain>{readable(check.error)}</Plain> <Again onClick={check.again}>Check again</Again>
      </>
    );
  }
  return (
    <>
      <b>{found}</b> Checked <When at={check.at} />. <Again onClick={check.again}>Check again</Again>
    </>
  );
}

const Again = ({ onClick, children }: { onClick: () => void; children: string }) => (
  <Anchor component="button" inherit underline="always" onClick={onClick}>
    {children}
  </Anchor>
);
