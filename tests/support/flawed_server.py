"""A stdio MCP server that writes its own messages, so that it can have flaws which no SDK allows."""

import json
import os
import sys
import time
from pathlib import Path

OBJECT = {"type": "object"}


def read(name, **more):
    return {"name": name, "inputSchema": OBJECT, "annotations": {"readOnlyHint": True}} | more


def flawed(*tools, **flaws):
    """An upstream. `pages` maps each cursor to a listing, with "first" for none. `results` has each tool's answer."""
    script = {"pages": {"first": {"tools": tools}}} | flaws
    return {"command": [sys.executable, "-I", "-S", __file__, json.dumps(script)]}


def answer(script, method, params):
    match method:
        case "initialize":
            about = {"name": "flawed", "version": "1"}
            return {"protocolVersion": "2025-11-25", "capabilities": {"tools": {}}, "serverInfo": about}
        case "server/discover" if script.get("modern"):
            cache = {"ttlMs": 0, "cacheScope": "private"}
            return {"supportedVersions": ["2026-07-28"], "capabilities": {"tools": {}}} | cache
        case "tools/list":
            return script["pages"].get(params.get("cursor", "first"))
        case "tools/call" if params["name"] == "environment":
            return {"content": [{"type": "text", "text": json.dumps(dict(os.environ))}]}
        case "tools/call":
            return script.get("results", {}).get(params["name"], {"content": [{"type": "text", "text": "done"}]})
    return None


def serve(script):
    for line in sys.stdin:
        message = json.loads(line)
        method = message.get("method")
        while method == script.get("slow_on") and not Path(script["until"]).exists():
            time.sleep(0.01)
        if method == script.get("exits_on"):
            sys.exit(f"did not expect {method}")
        if "id" in message:
            result = answer(script, method, message.get("params") or {})
            complete = {"resultType": "complete"} if script.get("modern") else {}
            reply = {"result": result | complete} if result else {"error": {"code": -32602, "message": "No."}}
            print(json.dumps({"jsonrpc": "2.0", "id": message["id"]} | reply), flush=True)
        if method == script.get("exits_after"):
            sys.exit(f"did not expect {method}")


if __name__ == "__main__":
    serve(json.loads(sys.argv[1]))
