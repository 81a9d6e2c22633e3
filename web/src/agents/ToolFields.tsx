import { Checkbox, Text } from "@mantine/core";
import { useUpstreams } from "../api/queries";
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

export function ServersField({ tools, onChange, error, offerAll }: Props & { offerAll?: boolean }) {
  const all = tools.mcpIds === null;
  return (
    <Loaded query={useUpstreams()} what="the servers">
      {({ items }) => {
        const chosen = all ? items.map(({ name }) => name) : serversOf(tools);
        const gone = chosen.filter((name) => !items.some((item) => item.name === name));
        return (
          <>
            <SomeOf
              label="Servers"
              description="The MCP servers and connectors whose tools it gets."
              error={error}
              options={[
                ...items.map(({ name, tools, health }) => ({
                  value: name,
                  label: name,
                  about: health === "up" ? plural(tools.length, "tool") : "Not answering just now",
                  disabled: all,
                })),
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
                  label={`Tools of ${reveal(server.name)}`}
                  options={server.tools.map(({ name, reads }) => ({
                    value: `${server.name}.${name}`,
                    label: name,
                    about: reads ? "Only reads" : "Makes changes",
                  }))}
                  value={ticked(permissions, server)}
                  onChange={(names) => onChange({ permissions: withTicked(permissions, server, names) })}
                />
              ))}
          </>
        );
      }}
    </Loaded>
  );
}
