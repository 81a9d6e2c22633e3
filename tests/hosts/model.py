"""A scripted model on loopback, in the wire formats of the four hosts."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

DONE = "All done."


class Call(NamedTuple):
    name: str
    arguments: dict | str
    """Text is for a tool that takes free-form input, such as Codex's apply_patch."""
    namespace: str | None = None


def _text(content):
    if isinstance(content, list):
        return "\n".join(part.get("text", "") for part in content)
    return content if isinstance(content, str) else json.dumps(content)


class Messages:
    """Anthropic's, for Claude Code."""

    @staticmethod
    def results(request):
        blocks = [b for m in request["messages"] if isinstance(m["content"], list) for b in m["content"]]
        return [_text(block.get("content", "")) for block in blocks if block["type"] == "tool_result"]

    @staticmethod
    def stream(calls):
        usage = {"input_tokens": 1, "output_tokens": 1}
        message = {
            "id": f"msg_{min(calls, default='end')}",
            "type": "message",
            "role": "assistant",
            "model": "scripted",
        }
        yield {"type": "message_start", "message": message | {"content": [], "usage": usage}}
        blocks = [
            (
                {"type": "tool_use", "id": id, "name": call.name, "input": {}},
                {"type": "input_json_delta", "partial_json": json.dumps(call.arguments)},
            )
            for id, call in calls.items()
        ] or [({"type": "text", "text": ""}, {"type": "text_delta", "text": DONE})]
        for index, (block, delta) in enumerate(blocks):
            yield {"type": "content_block_start", "index": index, "content_block": block}
            yield {"type": "content_block_delta", "index": index, "delta": delta}
            yield {"type": "content_block_stop", "index": index}
        yield {"type": "message_delta", "delta": {"stop_reason": "tool_use" if calls else "end_turn"}, "usage": usage}
        yield {"type": "message_stop"}


class Responses:
    """OpenAI's newer one, for Codex."""

    @staticmethod
    def results(request):
        return [_text(item["output"]) for item in request["input"] if item.get("type", "").endswith("_call_output")]

    @staticmethod
    def stream(calls):
        yield {"type": "response.created", "response": {"id": "response"}}
        for id, call in calls.items():
            item = {"call_id": id, "name": call.name} | ({"namespace": call.namespace} if call.namespace else {})
            if isinstance(call.arguments, str):
                item |= {"type": "custom_tool_call", "input": call.arguments}
            else:
                item |= {"type": "function_call", "arguments": json.dumps(call.arguments)}
            yield {"type": "response.output_item.done", "item": item}
        if not calls:
            item = {"type": "message", "role": "assistant", "content": [{"type": "output_text", "text": DONE}]}
            yield {"type": "response.output_item.done", "item": item}
        yield {"type": "response.completed", "response": {"id": "response"}}


class GenerateContent:
    """Google's, for Gemini CLI."""

    @staticmethod
    def results(request):
        parts = [part for content in request["contents"] for part in content["parts"]]
        answers = [part["functionResponse"]["response"] for part in parts if "functionResponse" in part]
        return ["\n".join(map(_text, answer.values())) for answer in answers]

    @staticmethod
    def stream(calls):
        parts = [{"functionCall": {"name": call.name, "args": call.arguments}} for call in calls.values()]
        content = {"role": "model", "parts": parts or [{"text": DONE}]}
        yield {"candidates": [{"content": content, "finishReason": "STOP"}], "usageMetadata": {"totalTokenCount": 2}}


class ChatCompletions:
    """OpenAI's older one, for opencode."""

    @staticmethod
    def results(request):
        return [_text(message["content"]) for message in request["messages"] if message["role"] == "tool"]

    @staticmethod
    def stream(calls):
        listed = [
            {"index": index, "id": id, "function": {"name": call.name, "arguments": json.dumps(call.arguments)}}
            for index, (id, call) in enumerate(calls.items())
        ]
        delta = {"tool_calls": listed} if calls else {"content": DONE}
        yield {"choices": [{"index": 0, "delta": {"role": "assistant"} | delta}]}
        yield {"choices": [{"index": 0, "delta": {}, "finish_reason": "tool_calls" if calls else "stop"}]}


_FORMATS = {
    "/messages": Messages,
    "/responses": Responses,
    ":streamGenerateContent": GenerateContent,
    "/chat/completions": ChatCompletions,
}


class Model(ThreadingHTTPServer):
    """Each turn of `script` is a call, or a list of calls made at once. The turn is counted from the request."""

    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.play([])
        threading.Thread(target=self.serve_forever, daemon=True).start()

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()

    def play(self, script):
        self.script = [turn if isinstance(turn, list) else [turn] for turn in script]
        self.results = []
        """What the model has read as the result of each call."""
        self.request = {}
        """The latest request that offered tools."""

    def next_calls(self, wire, request):
        if not request.get("tools"):  # a host also asks for titles and summaries
            return {}
        self.request, self.results = request, wire.results(request)
        made = 0
        for turn in self.script:
            if made == len(self.results):
                return {f"call_{number}": call for number, call in enumerate(turn, made)}
            made += len(turn)
        return {}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["content-length"]))
        wire = next((wire for end, wire in _FORMATS.items() if self.path.partition("?")[0].endswith(end)), None)
        if not wire:
            self.send_error(404)
            return
        events = wire.stream(self.server.next_calls(wire, json.loads(body)))
        data = "".join(
            (f"event: {event['type']}\n" if "type" in event else "") + f"data: {json.dumps(event)}\n\n"
            for event in events
        ).encode()
        self.send_response(200)
        self.send_header("content-type", "text/event-stream")
        self.send_header("content-length", str(len(data)))
        self.end_headers()
        self.wfile.write(data)

    def log_message(self, *_):
        pass
