// A server on the TypeScript SDK, whose sessions are kept as that SDK's examples keep them.
// Arguments: a file that gets a line for each effect, and a port or "stdio".
import { randomUUID } from "node:crypto";
import { appendFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";

import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { CallToolRequestSchema, isInitializeRequest, ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";

const [effects, port] = process.argv.slice(2);
const tool = (name, readOnlyHint) => ({ name, inputSchema: { type: "object" }, annotations: { readOnlyHint } });

function newServer() {
  const server = new Server({ name: "databases", version: "1" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: [tool("count", true), tool("clear", false)] }));
  server.setRequestHandler(CallToolRequestSchema, async ({ params }) => {
    if (params.name === "clear") appendFileSync(effects, "cleared\n");
    const then = params.arguments?.then;
    if (then === "time out") throw new DOMException("The operation timed out.", "TimeoutError");
    if (then === "return nonsense") return { content: "nonsense" };
    if (then === "ask") await server.listRoots();
    return { content: [{ type: "text", text: "done" }] };
  });
  return server;
}

if (port === "stdio") {
  await newServer().connect(new StdioServerTransport());
} else {
  const sessions = new Map();
  const http = createServer(async (request, response) => {
    const message = request.method === "POST" ? await json(request) : undefined;
    let transport = sessions.get(request.headers["mcp-session-id"]);
    if (!transport && isInitializeRequest(message)) {
      transport = new StreamableHTTPServerTransport({
        sessionIdGenerator: randomUUID,
        onsessioninitialized: (id) => sessions.set(id, transport),
      });
      await newServer().connect(transport);
    }
    if (transport) return transport.handleRequest(request, response, message);
    response.writeHead(400, { "content-type": "application/json" });
    response.end(JSON.stringify({ jsonrpc: "2.0", id: null, error: { code: -32000, message: "No valid session" } }));
  });
  http.listen(Number(port), "127.0.0.1", () => console.log(`listening on ${http.address().port}.`));
}
