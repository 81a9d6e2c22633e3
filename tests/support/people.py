"""Agents and reviewers, who reach Sayso only over HTTP."""

import asyncio
from contextlib import asynccontextmanager

import httpx2
from mcp import Client
from mcp.client.streamable_http import streamable_http_client

from tests.support.waiting import eventually


def body(response, *statuses):
    assert response.status_code in (statuses or (200, 201)), response.text
    return response.json()


def refusal(response, status):
    """The `detail` of a problem document with this status."""
    problem = body(response, status)
    assert response.headers["content-type"] == "application/problem+json"
    assert problem["status"] == status
    return problem["detail"]


def text_of(result):
    return "".join(block.text for block in result.content)


class User(httpx2.Client):
    def __init__(self, url, token):
        # There is no TLS on loopback, and loading the trust store takes longer than most tests.
        self.options = {"headers": {"Authorization": f"Bearer {token}"}, "timeout": 90, "verify": False}
        super().__init__(base_url=url, trust_env=False, limits=httpx2.Limits(keepalive_expiry=2), **self.options)
        self.url, self.token = url, token

    def action(self, id):
        return body(self.get(f"/v1/actions/{id}"))

    def events(self, id):
        return body(self.get(f"/v1/actions/{id}/events"))["items"]

    def until(self, id, *states):
        """The action, once it is in one of these states."""
        seen = {}
        try:
            eventually(lambda: seen.update(self.action(id)) or seen["executionStatus"] in states)
        except AssertionError:
            raise AssertionError(f"never {states}: {seen.get('executionStatus')}, {seen.get('error')}") from None
        return seen


class Agent(User):
    def try_propose(self, action_type, arguments=None, *, key=None, **more):
        proposal = {"actionType": action_type, "arguments": arguments, **more}
        return self.post("/v1/actions", json=proposal, headers={"Idempotency-Key": key} if key else {})

    def propose(self, action_type, arguments=None, **more):
        return body(self.try_propose(action_type, arguments, **more))

    @asynccontextmanager
    async def mcp(self, **options):
        async with httpx2.AsyncClient(trust_env=False, **self.options) as http:
            transport = streamable_http_client(f"{self.url}/mcp", http_client=http)
            async with Client(transport, cache=None, **options) as client:
                yield client

    def with_mcp(self, use, **options):
        async def run():
            async with self.mcp(**options) as client:
                return await use(client)

        return asyncio.run(run())

    def tools(self):
        return {tool.name: tool for tool in self.with_mcp(lambda client: client.list_tools()).tools}

    def call(self, tool, arguments=None, *, meta=None, **options):
        return self.with_mcp(lambda client: client.call_tool(tool, arguments, meta=meta), **options)

    def verdict(self, tool, arguments=None, **more):
        result = self.call(tool, arguments, **more)
        assert not result.is_error, text_of(result)
        return result.structured_content


class Reviewer(User):
    def inbox(self, **filters):
        return body(self.get("/v1/inbox", params=filters))["items"]

    def decide(self, id, wait=45, **change):
        return self.patch(f"/v1/inbox/{id}", params={"wait": wait}, json=change)

    def approve(self, id, **change):
        return body(self.decide(id, status="approved", **change), 200)

    def reject(self, id, **change):
        return body(self.decide(id, status="rejected", **change), 200)

    def do(self, verb, id, **given):
        """retry, reopen, resolve or acknowledge."""
        return self.post(f"/v1/inbox/{id}/{verb}", params={"wait": 45} if verb == "retry" else {}, json=given or None)
