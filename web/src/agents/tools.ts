/** Which servers an agent or a persona has, and which of their tools. */
import type { Schemas } from "../api/types";

export interface Tools {
  /** Null, in both, is every server. */
  mcpIds: string[] | null;
  connectorIds: string[] | null;
  /** Each is `server.tool` or `server.*`. Null is all of them. */
  permissions: string[] | null;
}

export type Server = Pick<Schemas["UpstreamView"], "name" | "kind" | "tools">;

export const serversOf = (tools: Tools): string[] => [...(tools.mcpIds ?? []), ...(tools.connectorIds ?? [])];

export const namesIn = (server: Server): string[] => server.tools.map((tool) => `${server.name}.${tool.name}`);

/** A server that is added to a narrowed grant brings no tools until some are ticked. */
export function withServers(tools: Tools, names: string[], known: Server[]): Tools {
  const isConnector = (name: string) =>
    tools.connectorIds?.includes(name) || known.some((one) => one.name === name && one.kind === "openapi");
  return {
    mcpIds: names.filter((name) => !isConnector(name)),
    connectorIds: names.filter(isConnector),
    permissions: tools.permissions?.filter((tool) => names.some((name) => tool.startsWith(`${name}.`))) ?? null,
  };
}

export const ticked = (permissions: string[], server: Server): string[] =>
  namesIn(server).filter((name) => permissions.includes(name) || permissions.includes(`${server.name}.*`));

/** Only the names that are ticked remain for this server, so a `server.*` ends here. */
export const withTicked = (permissions: string[], server: Pick<Server, "name">, names: string[]): string[] =>
  [...permissions.filter((name) => !name.startsWith(`${server.name}.`)), ...names].sort();
