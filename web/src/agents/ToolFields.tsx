import { Checkbox, Text } from "@mantine/core";
import { useHasOwnTools, usePolicy, useUpstreams } from "../api/queries";
import { CALLER, OWN_TOOLS } from "../local/words";
import { Loaded } from "../ui/Loaded";
import { OneOf, SomeOf } from "../ui/Options";
import { plural } from "../values/format";
import { reveal } from "../values/hidden";
import { namesIn, serversOf, ticked, type Tools, withServers, withTicked } from "./tools";

interface Props {
  tools: Tools;
  onChange: (tools: Partial<Tools>) => void;
  error?: string | false;
}

interface ServersProps extends Props {
  offerAll?: boolean;
  /** The agent runs outside Sayso, so it can have tools of its own. */
  external?: boolean;
}

export function ServersField({ tools, onChange, error, offerAll, external }: ServersProps) {
  const all = tools.mcpIds === null;
  const about = "Its shell, its file editor or its program's functions";
  const offerOwn = useHasOwnTools() && (external || serversOf(tools).includes(CALLER));
  const own = offerOwn ? [{ value: CALLER, label: OWN_TOOLS, about, disabled: all }] : [];
  return (
    <Loaded query={useUpstreams()} what="the servers">
      {({ items }) => {
        const offered = [...items.map(({ name }) => name), ...own.map(({ value }) => value)];
        const chosen = all ? offered : serversOf(tools);
        const gone = chosen.filter((name) => !offered.includes(name));
        return (
          <>
            <SomeOf
              label="Servers"
              description="The MCP servers and connectors whose tools it gets."
              error={error}
              options={[
                ...items.map(({ name, title, tools, health }) => ({
                  value: name,
                  label: title,
                  about: health === "up" ? plural(tools.length, "tool") : "Not answering just now",
                  disabled: all,
                })),
                ...own,
                ...gone.map((name) => ({ value: name, label: name, about: "It no longer exists" })),
              ]}
              value={chosen}
              onChange={(names) => onChange(withServers(tools, names, items))}
            >
              {!items.length && <Text size="sm">There are none yet. An admin can add one in the library.</Text>}
            </SomeOf>
            {(offerAll || all) && (
              <Checkbox
                radius="sm"
                label="Every server, including those added later"
                checked={all}
                onChange={() =>
                  onChange(all ? withServers(tools, chosen, items) : { mcpIds: null, connectorIds: null })
                }
              />
            )}
          </>
        );
      }}
    </Loaded>
  );
}

export function PermissionsField({ tools, onChange, error }: Props) {
  const { permissions } = tools;
  const hasOwnTools = useHasOwnTools() && serversOf(tools).includes(CALLER);
  return (
    <Loaded query={useUpstreams()} what="the tools">
      {({ items }) => {
        const servers = items.filter(({ name }) => tools.mcpIds === null || serversOf(tools).includes(name));
        const reads = servers.flatMap((one) => namesIn({ ...one, tools: one.tools.filter((tool) => tool.reads) }));
        return (
          <>
            <OneOf
              label="Tools"
              error={error}
              options={[
                { value: "all", label: "Every tool of its servers", about: "Including those added later." },
                { value: "some", label: "Only the tools that I tick", about: "It cannot see or call the others." },
              ]}
              value={permissions ? "some" : "all"}
              onChange={(value) => onChange({ permissions: value === "all" ? null : reads.sort() })}
            />
            {permissions &&
              servers.map((server) => (
                <SomeOf
                  key={server.name}
                  label={`Tools of ${reveal(server.title)}`}
                  options={server.tools.map(({ name, reads }) => ({
                    value: `${server.name}.${name}`,
                    label: name,
                    about: reads ? "Only reads" : "Makes changes",
                  }))}
                  value={ticked(permissions, server)}
                  onChange={(names) => onChange({ permissions: withTicked(permissions, server, names) })}
                />
              ))}
            {permissions && hasOwnTools && <OwnToolsField permissions={permissions} onChange={onChange} />}
          </>
        );
      }}
    </Loaded>
  );
}

/** Nothing lists an agent's own tools, so those on offer are the ones that the policy names. */
function OwnToolsField({ permissions, onChange }: { permissions: string[]; onChange: Props["onChange"] }) {
  const [prefix, every] = [`${CALLER}.`, `${CALLER}.*`];
  const typed = usePolicy().data?.actionTypes.flatMap(({ tool }) => tool ?? []) ?? [];
  const names = [...new Set([every, ...typed, ...permissions])].filter((name) => name.startsWith(prefix));
  return (
    <SomeOf
      label={OWN_TOOLS}
      options={names.map((value) => ({ value, label: value === every ? "All of them" : value.slice(prefix.length) }))}
      value={permissions.filter((name) => name.startsWith(prefix))}
      onChange={(ticks) => onChange({ permissions: withTicked(permissions, { name: CALLER }, ticks) })}
    />
  );
}
