"""Scripted stand-ins for model servers on loopback, which the providers' real clients talk to."""

import json
import threading
from collections import deque
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

MODEL = "anthropic:claude-sonnet-5-5"
USAGE = {"input_tokens": 1000, "output_tokens": 100}


def calls(tool, **arguments):
    return {"type": "tool_use", "name": tool, "input": arguments}


def _events(message):
    """The message as a stream."""

    def event(kind, **data):
        return f"event: {kind}\ndata: {json.dumps({'type': kind, **data})}\n\n"

    yield event("message_start", message=message | {"content": [], "stop_reason": None})
    for index, block in enumerate(message["content"]):
        if block["type"] == "text":
            empty, delta = {"text": ""}, {"type": "text_delta", "text": block["text"]}
        else:
            empty, delta = {"input": {}}, {"type": "input_json_delta", "partial_json": json.dumps(block["input"])}
        yield event("content_block_start", index=index, content_block=block | empty)
        yield event("content_block_delta", index=index, delta=delta)
        yield event("content_block_stop", index=index)
    yield event("message_delta", delta={"stop_reason": message["stop_reason"]}, usage=USAGE)
    yield event("message_stop")


class ScriptedModel:
    """`script` has an entry for each turn: text, a `calls(...)`, or a list of them.

    The turn is counted from the request, so one that is asked for again gets the same answer.
    """

    def __init__(self):
        self.script = []
        self.requests = []
        self.statuses = deque()
        """HTTP statuses with which to answer the next requests."""
        model = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                request = json.loads(self.rfile.read(int(self.headers["content-length"])))
                model.sent_to, model.headers = self.path, self.headers
                status, answer = model._answer(request)
                streams = status == 200 and request.get("stream")
                data = ("".join(_events(answer)) if streams else json.dumps(answer)).encode()
                self.send_response(status)
                self.send_header("content-type", "text/event-stream" if streams else "application/json")
                self.send_header("content-length", str(len(data)))
                self.send_header("x-should-retry", "false")
                self.send_header("location", "/moved")
                self.end_headers()
                self.wfile.write(data)

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.url = f"http://127.0.0.1:{self._server.server_port}"
        self.env = {"ANTHROPIC_BASE_URL": self.url, "ANTHROPIC_API_KEY": "test"}

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *_):
        self._server.shutdown()
        self._server.server_close()

    def told(self):
        """The text of each tool result in the last request."""
        blocks = [block for message in self.requests[-1]["messages"] for block in message["content"]]
        results = [block["content"] for block in blocks if block["type"] == "tool_result"]
        return [one if isinstance(one, str) else "".join(part["text"] for part in one) for one in results]

    def _answer(self, request):
        self.requests.append(request)
        if self.statuses:
            return self.statuses.popleft(), {"type": "error", "error": {"type": "api_error", "message": "Not now."}}
        turn = sum(message["role"] == "assistant" for message in request["messages"])
        said = self.script[min(turn, len(self.script) - 1)]
        blocks = [
            {"type": "text", "text": one} if isinstance(one, str) else one | {"id": f"toolu_{turn}_{number}"}
            for number, one in enumerate(said if isinstance(said, list) else [said])
        ]
        stop = "tool_use" if blocks[-1]["type"] == "tool_use" else "end_turn"
        message = {"id": f"msg_{turn}", "type": "message", "role": "assistant", "model": request["model"]}
        return 200, message | {"content": blocks, "stop_reason": stop, "usage": USAGE}


class ScriptedLocalModel(ScriptedModel):
    """It speaks OpenAI's Chat Completions API, as llama.cpp's server does."""

    finish_reason = None
    prompt_tokens = 1000

    def _answer(self, request):
        status, answer = super()._answer(request)
        if status != 200:
            return status, answer
        text = "".join(block.get("text", "") for block in answer["content"])
        made = [
            {
                "id": one["id"],
                "type": "function",
                "function": {"name": one["name"], "arguments": json.dumps(one["input"])},
            }
            for one in answer["content"]
            if one["type"] == "tool_use"
        ]
        message = {"role": "assistant", "content": text} | ({"tool_calls": made} if made else {})
        choice = {
            "index": 0,
            "message": message,
            "finish_reason": self.finish_reason or ("tool_calls" if made else "stop"),
        }
        usage = {
            "prompt_tokens": self.prompt_tokens,
            "completion_tokens": 100,
            "total_tokens": self.prompt_tokens + 100,
        }
        about = {"id": answer["id"], "object": "chat.completion", "created": 1, "model": request["model"]}
        return 200, about | {"choices": [choice], "usage": usage}
