// Calls tools with the official TypeScript client, which throws when a reply does not fit the tool's output schema.
// Usage: node call.js URL CALLS, where CALLS is a JSON list of {name, arguments} and SAYSO_TOKEN is set.
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [url, calls] = process.argv.slice(2);
const requestInit = { headers: { Authorization: `Bearer ${process.env.SAYSO_TOKEN}` } };
const client = new Client({ name: "sayso-tests", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));

// The client checks results only against schemas that it has listed.
const { tools } = await client.listTools();
const results = [];
for (const call of JSON.parse(calls)) {
  results.push(await client.callTool(call));
}
await client.close();
console.log(JSON.stringify({ tools, results }));
