"""One turn of a rule-based agent: it runs from the top, on the results stored so far, until it needs a new call."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Mapping, Sequence

from sayso.apps.runs.tables import Run, RunStep
from sayso.apps.runs.tools import Script, Tools
from sayso.apps.runs.turns import ModelTurn, ToolCall
from sayso.base.errors import SaysoError
from sayso.base.values import Json, JsonObject, digest
from sayso.core.states import State
from sayso.policy.model import Policy, ToolName

NOTICE = "No model is configured, so this ran on a rule-based agent, which follows its rules and not the task."
_OUTCOMES = {State.EXECUTED: "Done", State.NOT_APPLICABLE: "Delivered", State.CANCELLED: "Withdrawn"}


class _NeedsCalls(Exception):
    def __init__(self, calls: list[ToolCall]) -> None:
        self.calls = calls


class _Replay(Tools):
    """Calls are matched by what they say, so a script that changes between versions repeats none."""

    def __init__(self, policy: Policy, steps: Sequence[RunStep]) -> None:
        self._policy = policy
        self._made: defaultdict[str, deque[RunStep]] = defaultdict(deque)
        for step in steps:
            self._made[digest(step.tool, step.arguments)].append(step)

    async def call(self, tool: str, **arguments: Json) -> JsonObject:
        return self._results([ToolCall(tool, arguments)])[0]

    async def propose(self, proposals: list[JsonObject]) -> list[JsonObject]:
        return self._results(list(map(self._as_call, proposals)))

    def _as_call(self, proposal: JsonObject) -> ToolCall:
        spec = self._policy.actions.get(proposal["actionType"])
        if spec is None or spec.tool is None:
            return ToolCall("sayso_deliver", proposal)
        upstream, tool = ToolName.parse(spec.tool)
        said = {name: proposal[name] for name in ("confidence", "reasoning") if name in proposal}
        return ToolCall(self._policy.upstreams[upstream].prefix + tool, proposal["arguments"] | said)

    def _results(self, calls: list[ToolCall]) -> list[JsonObject]:
        queues = [self._made[digest(call.tool, call.arguments)] for call in calls]
        steps = [queue.popleft() if queue else None for queue in queues]
        if new := [call for call, step in zip(calls, steps, strict=True) if step is None]:
            raise _NeedsCalls(new)
        return [_result(step) for step in steps if step]


def _result(step: RunStep) -> JsonObject:
    if not isinstance(step.result, dict):
        raise SaysoError(f"{step.tool} failed: {step.result}")
    approved = step.action_id and step.result.get("actionId") == step.action_id and step.result["status"] == "executed"
    return dict(step.result["result"] if approved else step.result)


async def next_turn(scripts: Mapping[str, Script], policy: Policy, run: Run, steps: Sequence[RunStep]) -> ModelTurn:
    if (script := scripts.get(run.script or "")) is None:
        return ModelTurn(error=f"There is no built-in agent {run.script!r}.")
    try:
        await script(_Replay(policy, steps), run.created_at.date())
    except _NeedsCalls as needed:
        return ModelTurn(needed.calls)
    except SaysoError as error:
        return ModelTurn(error=str(error))
    return ModelTurn(text=" ".join([NOTICE, *account_of(steps)]))


def account_of(steps: Sequence[RunStep]) -> Iterator[str]:
    by_outcome: defaultdict[str, Counter[str | None]] = defaultdict(Counter)
    for step in steps:
        told = step.result if isinstance(step.result, dict) else {}
        told = told["result"] if told.keys() == {"notice", "result"} and isinstance(told["result"], dict) else told
        is_verdict = step.action_id and told.get("actionId") == step.action_id
        status = told["status"] if is_verdict else State.FAILED if step.is_error else State.EXECUTED
        by_outcome[_OUTCOMES.get(status) or str(status).replace("_", " ").capitalize()][step.tool] += 1
    for outcome, made in by_outcome.items():
        yield f"{outcome}: {', '.join(f'{tool} ({count})' for tool, count in made.items())}."
