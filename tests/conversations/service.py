"""A REST service that logs exactly what arrives and answers as it is told, and its contract."""

import json
import threading
from collections import deque
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

TEXT = {"type": "string"}
KEY = "s3cret-key-4711"


def _posted(properties, *required):
    schema = {"type": "object", "properties": properties, "required": list(required), "additionalProperties": False}
    return {"required": True, "content": {"application/json": {"schema": schema}}}


def _parameter(name, place):
    return {"name": name, "in": place, "required": place == "path", "schema": TEXT}


TASK = {
    "title": TEXT | {"description": "What has to be done."},
    "dueDate": TEXT | {"format": "date", "description": "The day on which the task is due."},
}
BUDGET = {
    "category": TEXT | {"enum": ["flowers", "music", "catering"], "description": "What the money is for."},
    "amount": {"type": "number", "description": "The amount in dollars."},
}
CONTRACT = {
    "openapi": "3.1.0",
    "paths": {
        "/tasks": {
            "post": {"operationId": "createTask", "summary": "Create a task", "requestBody": _posted(TASK, *TASK)}
        },
        "/budget": {
            "put": {"operationId": "setBudget", "summary": "Set a budget", "requestBody": _posted(BUDGET, *BUDGET)}
        },
        "/files/{name}": {
            "parameters": [_parameter("name", "path")],
            "get": {"operationId": "getFile", "summary": "Read a file"},
            "patch": {
                "operationId": "renameFile",
                "summary": "Rename a file",
                "parameters": [_parameter("why", "query"), _parameter("X-Ticket", "header")],
                "requestBody": _posted({"to": TEXT}, "to"),
            },
        },
        "/elsewhere": {"post": {"operationId": "elsewhere", "requestBody": {"$ref": "other.yaml#/Body"}}},
    },
}


class Arrival(NamedTuple):
    method: str
    target: str
    headers: dict
    body: bytes


class Service:
    def __init__(self, contract):
        self.contract, self.url = contract, None
        self.arrivals, self.answers = [], deque()

    def answer(self, status, body="", **headers):
        """The next answer. With None for a status, the connection is dropped."""
        text = body if isinstance(body, str | bytes) else json.dumps(body)
        self.answers.append((status, text.encode() if isinstance(text, str) else text, headers))

    def upstream(self, **more):
        signed = {"Authorization": "Bearer ${SHOP_KEY}"}
        return {"openapi": str(self.contract), "base_url": f"{self.url}/v1", "headers": signed} | more


@contextmanager
def running_service(folder):
    (contract := folder / "shop.json").write_text(json.dumps(CONTRACT))
    service = Service(contract)

    class Handler(BaseHTTPRequestHandler):
        def handle_any(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            headers = {name.lower(): value for name, value in self.headers.items()}
            service.arrivals.append(Arrival(self.command, self.path, headers, body))
            status, content, own = service.answers.popleft() if service.answers else (200, b'{"ok": true}', {})
            if status:
                self.send_response(status)
                for name, value in ({"Content-Length": len(content)} | own).items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(content)

        do_GET = do_POST = do_PUT = do_PATCH = handle_any

        def log_message(self, *_):
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        service.url = f"http://127.0.0.1:{server.server_port}"
        try:
            yield service
        finally:
            server.shutdown()
