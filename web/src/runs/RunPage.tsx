import { Button, Group, Title } from "@mantine/core";
import { useDisclosure, useDocumentTitle } from "@mantine/hooks";
import { useMutation, useQuery } from "@tanstack/react-query";
import { Pause, Play, Square } from "lucide-react";
import { Link, useParams } from "react-router";
import { RunStatus } from "../agents/Badges";
import { AGENTS, POLL_MS, useAgent } from "../agents/queries";
import { TRIGGERS } from "../agents/words";
import { refresh } from "../api/cache";
import { answer, api } from "../api/client";
import type { Schemas } from "../api/types";
import { useNames } from "../library/queries";
import { Ask } from "../ui/Ask";
import { Back } from "../ui/Back";
import { Callout } from "../ui/Callout";
import { Figure } from "../ui/Figure";
import { Loaded } from "../ui/Loaded";
import { Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { When } from "../ui/When";
import { inPlainWords } from "../values/errors";
import { count, dollars, duration, plural } from "../values/format";
import { ModelText } from "./ModelText";
import { Steps } from "./Steps";

type Trace = Schemas["Trace"];

export function RunPage() {
  const { id = "" } = useParams();
  useDocumentTitle("Run · Sayso");
  const query = useQuery({
    queryKey: [...AGENTS, "run", id],
    queryFn: ({ signal }) => answer(api.GET("/v1/runs/{id}", { params: { path: { id } }, signal })),
    refetchInterval: ({ state: { data } }) => (data?.endedAt ? false : data?.status === "running" ? 1000 : POLL_MS / 2),
  });
  return (
    <div className="page">
      <Loaded query={query} what="this run">
        {(run) => <Run key={id} run={run} />}
      </Loaded>
    </div>
  );
}

function Run({ run }: { run: Trace }) {
  const agent = useAgent(run.agentId).data;
  const workspace = useNames("workspaces", [run.workspaceId]);
  const calls = run.steps.filter(({ kind }) => kind === "tool").length;
  const [stopping, stop] = useDisclosure();
  const steer = (verb: "pause" | "resume" | "stop") =>
    answer(api.POST(`/v1/runs/{id}/${verb}`, { params: { path: { id: run.id } } })).finally(() => refresh(AGENTS));
  const { mutate, error, isPending } = useMutation({ mutationFn: steer });
  const paused = run.status === "paused";
  const halted = agent?.status === "paused" || agent?.status === "archived" ? agent.status : undefined;
  return (
    <>
      <Back to={`/agents/${run.agentId}`}>The agent's page</Back>
      <Group component="header" justify="space-between" align="flex-start">
        <div>
          <div className="tags">
            <Title order={1}>
              <Plain>{agent ? `A run of ${agent.name}` : "A run"}</Plain>
            </Title>
            <span role="status" aria-label="Status of the run">
              <RunStatus run={run} />
            </span>
          </div>
          <div className="faint small">
            Started <When at={run.createdAt} /> by{" "}
            <Plain>{(run.startedBy ?? TRIGGERS[run.trigger]) + (workspace && `, in ${workspace}`)}</Plain>
          </div>
        </div>
        {!run.endedAt && (
          <Group gap="xs">
            {agent && !halted && (
              <Button
                variant={paused ? "filled" : "default"}
                leftSection={paused ? <Play size={16} /> : <Pause size={16} />}
                loading={isPending}
                onClick={() => mutate(paused ? "resume" : "pause")}
              >
                {paused ? "Resume" : "Pause"}
              </Button>
            )}
            <Button variant="default" leftSection={<Square size={14} />} onClick={stop.open}>
              Stop
            </Button>
          </Group>
        )}
      </Group>
      <Refusal error={error} />
      <Ending run={run} halted={halted} />
      <div className="figures small-figures">
        <Figure name="Turns" value={count(run.turns)} about={plural(calls, "tool call")} />
        <Figure
          name="Tokens"
          value={count(run.inputTokens + run.outputTokens)}
          about={`${count(run.inputTokens)} in, ${count(run.outputTokens)} out`}
        />
        <Figure
          name="Cost"
          value={run.cost === null ? null : dollars(run.cost)}
          about={run.cost === null ? `No price is known for ${run.model}` : (run.model ?? "No model")}
        />
        <Figure name="Duration" value={duration(run.durationSeconds)} about="Waiting included" />
      </div>
      <Panel
        title="Trace"
        controls={
          run.workflowUrl && (
            <a href={run.workflowUrl} target="_blank" rel="noreferrer">
              Open in Temporal
            </a>
          )
        }
      >
        <Steps run={run} />
      </Panel>
      {stopping && (
        <Ask danger title="Stop this run?" verb="Stop the run" act={() => steer("stop")} onClose={stop.close}>
          It cannot be resumed. Its calls that have not been sent are withdrawn, and what has already run stays done.
        </Ask>
      )}
    </>
  );
}

/** That the agent came to an end says nothing of its calls, whatever it says itself. */
function Completed({ run: { output, callsNotDone, steps } }: { run: Trace }) {
  const said = output && <ModelText text={output} />;
  if (!callsNotDone) {
    return (
      <Callout tone="good" title="It finished">
        {said}
      </Callout>
    );
  }
  const calls = steps.filter(({ kind }) => kind === "tool").length;
  const share =
    callsNotDone < calls
      ? `${count(callsNotDone)} of its ${count(calls)} calls`
      : calls > 1
        ? "any of its calls"
        : "its call";
  return (
    <Callout tone="warn" title={`It ended without getting ${share} done`}>
      <div>The trace below says why.{said && " This is the agent's own account:"}</div>
      {said}
    </Callout>
  );
}

function Ending({ run, halted }: { run: Trace; halted: "paused" | "archived" | undefined }) {
  const { status, output, error, notice, pausedBy, redacted, withheld } = run;
  return (
    <>
      {status === "completed" && <Completed run={run} />}
      {status === "failed" && <Callout tone="bad" title="It failed" text={error && inPlainWords(error)} />}
      {status === "stopped" && <Callout tone="plain" title="It was stopped" text={error} />}
      {halted && !run.endedAt ? (
        <Callout tone="warn" title={`Its agent is ${halted}`}>
          <div>
            It can go on only once <Link to={`/agents/${run.agentId}`}>the agent</Link> is{" "}
            {halted === "archived" && "restored and "}resumed. You can stop it now.
          </div>
        </Callout>
      ) : (
        status === "paused" && (
          <Callout
            tone="warn"
            title="It makes no further call until it is resumed"
            text={pausedBy && `Paused by ${pausedBy}.`}
          />
        )
      )}
      {notice && !output?.includes(notice) && <Callout tone="plain" title="No model was used" text={notice} />}
      {withheld && (
        <Callout tone="plain" title="It used its owner's own account" text="Only they can see what it read and said." />
      )}
      {redacted && <Callout tone="plain" title="The contents were removed" text="Only the figures are kept." />}
    </>
  );
}
