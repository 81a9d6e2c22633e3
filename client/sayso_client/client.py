"""The client. It is written once, here, and `blocking` derives the other from it."""

import math
import os
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any
from urllib.parse import quote

import anyio

from sayso_client._background import Background
from sayso_client._http import Http
from sayso_client.errors import NoAnswer, StillOpen, Unavailable
from sayso_client.gating import Gating, call_of
from sayso_client.models import Action, JsonObject, Page, Proposal

_DEFAULT_URL = "http://127.0.0.1:8400"
_POLL_SECONDS = 25
"""Below the 30 s after which many proxies end a silent request."""

OneOrMore = str | Sequence[str] | None


class AsyncSayso(Gating):
    """`url` and `token` default to SAYSO_URL and SAYSO_TOKEN. `timeout` is for one request, beyond any wait in it.

    `session` names one task of an agent, which then has its own reads and its own session with each upstream.
    """

    def __init__(
        self, url: str | None = None, token: str | None = None, *, timeout: float = 120, session: str | None = None
    ) -> None:
        url = (url or os.environ.get("SAYSO_URL") or _DEFAULT_URL).strip().rstrip("/").removesuffix("/mcp")
        token = (token or os.environ.get("SAYSO_TOKEN") or "").strip()
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"The url must start with http:// or https://; got {url!r}.")
        if not (token and _fits_a_header(token)):
            raise ValueError("Give a token, or set SAYSO_TOKEN. `sayso token create` makes one.")
        if session is not None and not (session and session == session.strip() and _fits_a_header(session)):
            raise ValueError(f"The session must be printable ASCII, with no space at either end; got {session!r}.")
        self._http = Http(url, token, timeout, session)
        self._background = Background(partial(AsyncSayso, url, token, timeout=timeout, session=session))

    async def __aenter__(self) -> "AsyncSayso":
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        await self._http.close()
        if self._background.is_running:
            await anyio.to_thread.run_sync(self._background.close)
        else:
            self._background.close()

    async def propose(
        self,
        action_type: str | None = None,
        arguments: JsonObject | None = None,
        *,
        tool: str | None = None,
        meta: JsonObject | None = None,
        content: str | JsonObject | None = None,
        confidence: float | None = None,
        reasoning: str | None = None,
        subject_id: str | None = None,
        target_user_id: str | None = None,
        group_id: str | None = None,
        model: str | None = None,
        idempotency_key: str | None = None,
        input_schema: JsonObject | None = None,
        description: str | None = None,
        reading: JsonObject | None = None,
        local: JsonObject | None = None,
    ) -> Action:
        """Propose a call, or deliver `content`. The last four options are for a `caller.NAME`, which you run yourself.

        It is sent again after a lost answer only if it has a key, or an `input_schema`, with which Sayso runs nothing.
        """
        proposal = Proposal(
            action_type=action_type,
            tool=tool,
            arguments=arguments,
            meta=meta,
            content=content,
            confidence=confidence,
            reasoning=reasoning,
            subject_id=subject_id,
            target_user_id=target_user_id,
            group_id=group_id,
            model=model,
            idempotency_key=idempotency_key,
            input_schema=input_schema,
            description=description,
            reading=reading,
            local=local,
        )
        resend = bool(idempotency_key or input_schema)
        return await self._action("POST", "/v1/actions", body=_wire(proposal), resend=resend)

    async def propose_call(self, function: Callable[..., Any], /, *args: Any, **kwargs: Any) -> Action:
        """Propose this call of a gated function, or find it again, and do not run it."""
        return await call_of(function, args, kwargs, blocks=False).propose()

    async def propose_batch(self, proposals: Sequence[Proposal], *, idempotency_key: str | None = None) -> list[Action]:
        """All are stored, or none is. `idempotency_key` gives a key to each member that has none."""
        items = [_wire(proposal) for proposal in proposals]
        for index, item in enumerate(items if idempotency_key else ()):
            item.setdefault("idempotencyKey", f"{idempotency_key}#{index}")
        keyed = all(item.get("idempotencyKey") for item in items)
        answer = await self._http.request("POST", "/v1/actions/batch", body={"items": items}, resend=keyed)
        return Page.model_validate(answer).items

    async def get(self, action: Action | str) -> Action:
        return await self._action("GET", _path("actions", action), resend=True)

    async def wait(self, action: Action | str, timeout: float | None = None) -> Action:
        """The action once it has ended or can be claimed, or `StillOpen` after `timeout` s. It outlasts a restart."""
        deadline = anyio.current_time() + (math.inf if timeout is None else timeout)
        seen = await self.get(action)
        while seen.is_waiting:
            if (left := deadline - anyio.current_time()) <= 0:
                raise StillOpen(seen)
            # The extra second lets the server's own answer at the deadline arrive.
            with anyio.move_on_after(left + 1):
                try:
                    seen = await self._action("GET", _path("actions", seen), query={"wait": min(left, _POLL_SECONDS)})
                except (NoAnswer, Unavailable):
                    await anyio.sleep(min(left, 0.5))
        return seen

    async def claim(
        self, action: Action | str, *, reading: JsonObject | None = None, paths: Sequence[str] | None = None
    ) -> Action:
        """Take a cleared call of `caller.NAME`. This succeeds once: run it with the returned `arguments`, and `report`.

        `reading` and `paths` are the proposal's, read anew. Given an `Action`, it claims only the revision in that.
        """
        revision = action.revision if isinstance(action, Action) else None
        body = {"revision": revision, "reading": reading, "paths": None if paths is None else list(paths)}
        return await self._action("POST", _path("actions", action, "/claim"), body=body)

    async def report(
        self,
        action: Action | str,
        result: Any = None,
        *,
        error: str | None = None,
        unknown: bool = False,
        claim_id: str | None = None,
    ) -> Action:
        """Say how a claimed call ended. With `error`, `unknown` says that nobody can tell whether it ran."""
        if not (claim_id := claim_id or (action.claim_id if isinstance(action, Action) else None)):
            raise ValueError("Give the action that `claim` returned, or its `claim_id`.")
        if error is not None and result is not None:
            raise ValueError("Give a result or an `error`, not both.")
        body = {"claimId": claim_id, "unknown": unknown} | ({"result": result} if error is None else {"error": error})
        return await self._action("POST", _path("actions", action, "/report"), body=body, resend=True)

    async def cancel(self, action: Action | str) -> Action:
        """Withdraw one of your own actions that has not been sent."""
        return await self._action("POST", _path("actions", action, "/cancel"))

    async def inbox(
        self,
        *,
        status: OneOrMore = "pending",
        execution_status: OneOrMore = None,
        kind: OneOrMore = None,
        urgency: OneOrMore = None,
        action_type: str | None = None,
        agent: str | None = None,
        subject: str | None = None,
        assignee: str | None = None,
        text: str | None = None,
        attention: bool | None = None,
        limit: int = 50,
        cursor: str | None = None,
    ) -> Page:
        """One page, most urgent first. Pass its `next_cursor` as `cursor` for the next. `status=None` lists all."""
        query = {
            "status": status,
            "executionStatus": execution_status,
            "kind": kind,
            "urgency": urgency,
            "actionType": action_type,
            "agent": agent,
            "subject": subject,
            "assignee": assignee,
            "q": text,
            "attention": attention,
            "limit": limit,
            "cursor": cursor,
        }
        return Page.model_validate(await self._http.request("GET", "/v1/inbox", query=query, resend=True))

    async def approve(
        self,
        item: Action | str,
        *,
        arguments: JsonObject | None = None,
        note: str | None = None,
        revision: int | None = None,
        wait: float = 10,
    ) -> Action:
        """Approve the item, or your edit of it, and wait up to `wait` seconds for the call's outcome."""
        return await self._change(item, revision, wait, status="approved", arguments=arguments, note=note)

    async def reject(self, item: Action | str, *, note: str | None = None, revision: int | None = None) -> Action:
        return await self._change(item, revision, 0, status="rejected", note=note)

    async def edit(
        self, item: Action | str, arguments: JsonObject, *, note: str | None = None, revision: int | None = None
    ) -> Action:
        """Replace the arguments whole. The item stays pending, at a new revision."""
        return await self._change(item, revision, 0, arguments=arguments, note=note)

    async def answer(self, item: Action, content: JsonObject | None = None, *, wait: float = 10) -> Action:
        """Answer the item's `question`, and wait up to `wait` seconds for the call's outcome or its next question."""
        return await self._respond(item, wait, action="accept", content=content)

    async def decline(self, item: Action, *, wait: float = 10) -> Action:
        """Decline the item's `question`. What the call then does is up to its upstream."""
        return await self._respond(item, wait, action="decline")

    async def retry(self, item: Action | str, *, wait: float = 10) -> Action:
        """Send a failed action again, through every check."""
        return await self._action("POST", _path("inbox", item, "/retry"), query={"wait": wait})

    async def reopen(self, item: Action | str) -> Action:
        """Put a stale or expired action up for decision again."""
        return await self._action("POST", _path("inbox", item, "/reopen"))

    async def resolve(self, item: Action | str, *, happened: bool, note: str | None = None) -> Action:
        """Say whether an `unknown` call happened."""
        return await self._action("POST", _path("inbox", item, "/resolve"), body={"happened": happened, "note": note})

    async def _change(self, item: Action | str, revision: int | None, wait: float, **change: Any) -> Action:
        # The revision is never looked up: a decision is about what its maker saw.
        if revision is None:
            revision = item.revision if isinstance(item, Action) else 1
        body = change | {"revision": revision}
        return await self._action("PATCH", _path("inbox", item), body=body, query={"wait": wait})

    async def _respond(self, item: Action, wait: float, **response: Any) -> Action:
        # The question is never looked up: an answer is to the one that its maker saw.
        if item.question is None:
            raise ValueError(f"Action {item.id} had no open question when it was read. `get` reads it again.")
        body = response | {"questionId": item.question.id}
        return await self._action("POST", _path("inbox", item, "/answer"), body=body, query={"wait": wait})

    async def _action(self, method: str, path: str, **options: Any) -> Action:
        return Action.model_validate(await self._http.request(method, path, **options))


def _fits_a_header(text: str) -> bool:
    return text.isascii() and text.isprintable()


def _wire(proposal: Proposal) -> JsonObject:
    return proposal.model_dump(by_alias=True, exclude_none=True)


def _path(collection: str, action: Action | str, verb: str = "") -> str:
    id = action.id if isinstance(action, Action) else action
    if not id.strip(". "):
        raise ValueError(f"{id!r} is not an action's id.")
    return f"/v1/{collection}/{quote(id, safe='')}{verb}"
