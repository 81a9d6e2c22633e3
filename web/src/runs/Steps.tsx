import { Button } from "@mantine/core";
import { Link } from "react-router";
import { STATES } from "../action/words";
import type { Schemas } from "../api/types";
import { Exact, Value } from "../proposal/Value";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import { Tag, type Tone } from "../ui/Tag";
import { inPlainWords } from "../values/errors";
import { dateAndTime, dollars, plural } from "../values/format";
import { ModelText } from "./ModelText";

type Step = Schemas["StepView"];

export function Steps({ run }: { run: Schemas["Trace"] }) {
  return (
    <ol className="timeline trace" aria-label="Steps">
      <li data-tone="plain">
        <div>
          <b>Task</b> <Time at={run.createdAt} />
        </div>
        <Plain>{run.task}</Plain>
      </li>
      {run.steps.map((step) =>
        step.kind === "model" ? (
          <Turn key={step.number} step={step} who={run.model ? "The model" : "The rules"} />
        ) : (
          <Call key={step.number} step={step} ended={!!run.endedAt} />
        ),
      )}
    </ol>
  );
}

const Time = ({ at }: { at: string }) => (
  <time className="faint small wide-only" dateTime={at}>
    {dateAndTime(at)}
  </time>
);

function Turn({ step, who }: { step: Step; who: string }) {
  const tokens = (step.inputTokens ?? 0) + (step.outputTokens ?? 0);
  return (
    <li data-tone="plain">
      <div>
        <b>{who}</b>{" "}
        {tokens > 0 && (
          <span className="faint small">
            {plural(tokens, "token")}
            {step.cost !== null && `, ${dollars(step.cost)}`}
          </span>
        )}
        <Time at={step.startedAt} />
      </div>
      {step.text && <ModelText text={step.text} />}
    </li>
  );
}

function Call({ step, ended }: { step: Step; ended: boolean }) {
  const state = step.executionStatus;
  const [word, tone]: [string, Tone] = state
    ? STATES[state]
    : step.isError
      ? [step.notGranted ? "Not granted" : "Error", "bad"]
      : [step.endedAt ? "Answered" : ended ? "Not made" : "Not made yet", "plain"];
  const needsPerson = state === "pending_approval" || state === "unknown";
  return (
    <li data-tone={tone}>
      <div>
        <b>
          Call of <Plain>{step.tool ?? ""}</Plain>
        </b>{" "}
        <Tag tone={tone}>{word}</Tag> {step.actionId && !needsPerson && <Link to={`/log/${step.actionId}`}>View</Link>}
        <Time at={step.startedAt} />
      </div>
      {step.isError && typeof step.result === "string" && <Plain>{inPlainWords(step.result.slice(0, 500))}</Plain>}
      {needsPerson && (
        <Button
          component={Link}
          to={`/inbox/${step.actionId}${state === "unknown" ? "?tab=attention" : ""}`}
          size="xs"
          w="fit-content"
        >
          Review it in the inbox
        </Button>
      )}
      <Fold title={step.endedAt ? "What it asked for, and what it was told" : "What it asks to send"}>
        <div className="columns">
          <Exact value={step.arguments} />
          {step.endedAt && (
            <div className="sheet sheet-body result" role="group" aria-label="What it was told" tabIndex={0}>
              <Value value={step.result} />
            </div>
          )}
        </div>
      </Fold>
    </li>
  );
}
