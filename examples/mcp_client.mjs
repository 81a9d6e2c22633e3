import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const requestInit = { headers: { Authorization: `Bearer ${process.env.SAYSO_TOKEN}` } };
const sayso = new Client({ name: "support", version: "1.0.0" });
await sayso.connect(new StreamableHTTPClientTransport(new URL(`${process.env.SAYSO_URL}/mcp`), { requestInit }));

let reply = await sayso.callTool({
  name: "refund",
  arguments: { order: "A-17", amount: 50, confidence: 0.8, reasoning: "The parcel was lost." },
});
while (["pending_approval", "queued", "executing"].includes(reply.structuredContent?.status)) {
  const { actionId, message } = reply.structuredContent;
  console.log(message);
  reply = await sayso.callTool({ name: "sayso_get_action", arguments: { actionId, wait: 50 } });
}
console.log(JSON.stringify(reply.structuredContent ?? reply.content));
await sayso.close();
