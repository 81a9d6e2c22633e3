import { expect, test } from "vitest";
import { type Server, ticked, withServers, withTicked } from "./tools";

const server = (name: string, kind: Server["kind"], ...tools: string[]): Server => ({
  name,
  kind,
  tools: tools.map((tool) => ({
    name: tool,
    servedAs: tool,
    description: null,
    reads: false,
    actionTypes: [],
    change: null,
  })),
});
const [mail, mailbox, crm] = [
  server("mail", "mcp", "read", "send"),
  server("mailbox", "mcp"),
  server("crm", "openapi"),
];

test("a server that is taken away takes its own permissions with it, and no other's", () => {
  const tools = { mcpIds: ["mail", "mailbox"], connectorIds: [], permissions: ["mail.send", "mailbox.*"] };
  expect(withServers(tools, ["mailbox", "crm"], [mail, mailbox, crm])).toEqual({
    mcpIds: ["mailbox"],
    connectorIds: ["crm"],
    permissions: ["mailbox.*"],
  });
});

test("unticking one tool of a whole server leaves the others by name", () => {
  expect(ticked(["mail.*"], mail)).toEqual(["mail.read", "mail.send"]);
  expect(withTicked(["mail.*", "mailbox.*"], mail, ["mail.read"])).toEqual(["mail.read", "mailbox.*"]);
});
