// Makes one call with the official TypeScript client, prints its result, and cancels it if a line comes in first.
// Usage: node cancel.js URL CALL, where CALL is {name, arguments} as JSON and SAYSO_TOKEN is set.
import { once } from "node:events";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const [url, call] = process.argv.slice(2);
const requestInit = { headers: { Authorization: `Bearer ${process.env.SAYSO_TOKEN}` } };
const client = new Client({ name: "sayso-tests", version: "1" });
await client.connect(new StreamableHTTPClientTransport(new URL(url), { requestInit }));

const cancelling = new AbortController();
const ended = once(process.stdin, "end");
process.stdin.on("data", () => cancelling.abort());
const result = await client.callTool(JSON.parse(call), undefined, { signal: cancelling.signal }).catch(String);
console.log(JSON.stringify(result));
// The connection stays open until then, so that only the notification can have told the server.
await ended;
await client.close();
