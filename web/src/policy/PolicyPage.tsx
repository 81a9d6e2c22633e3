import { NativeSelect, Text } from "@mantine/core";
import { ShieldCheck } from "lucide-react";
import { useHasOwnTools, usePolicy, useUpstreams } from "../api/queries";
import type { Schemas } from "../api/types";
import { Budgets } from "../controls/Budgets";
import { StandingApprovals } from "../controls/StandingApprovals";
import { useAddress } from "../ui/address";
import { Callout } from "../ui/Callout";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page, Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { TypesTable } from "./TypesTable";

export function PolicyPage() {
  return (
    <Page
      title="Policy"
      about="What agents may do by themselves, and what waits for a person. It is set in the policy file."
    >
      <Loaded query={usePolicy()} what="the policy">
        {(policy) => <Policy policy={policy} />}
      </Loaded>
    </Page>
  );
}

function Policy({ policy }: { policy: Schemas["PolicyView"] }) {
  const address = useAddress();
  const playbook = policy.playbooks.find(({ name }) => name === address.get("playbook"));
  const titleOf = (type: string) => policy.actionTypes.find(({ name }) => name === type)?.title ?? type;
  const choices = [
    { value: "", label: "Defaults, with no playbook" },
    ...policy.playbooks.map(({ name }) => ({ value: name, label: `Playbook ${name}` })),
  ];
  const chooser = policy.playbooks.length > 0 && (
    <NativeSelect
      aria-label="Playbook"
      data={choices}
      value={playbook?.name ?? ""}
      onChange={({ target }) => address.set({ playbook: target.value })}
    />
  );
  return (
    <>
      {policy.problem && (
        <Callout
          tone="bad"
          urgent
          title="The policy file has a fault, so its last good version is still in force"
          text={policy.problem}
        />
      )}
      {policy.misfits.length > 0 && (
        <Callout
          tone="bad"
          urgent
          title="The policy does not fit an upstream's tools"
          text={[
            ...policy.misfits,
            "Calls that it may have been meant to cover wait for a person. Mend the policy file or the upstream, or Sayso will not start again.",
          ].join("\n")}
        />
      )}
      <Panel
        title="Action types"
        about={`${playbook ? "An agent with this playbook can make no other change. " : ""}Unless its row says otherwise, a call that waits is not sent if what the agent read of its record has changed.`}
        controls={chooser}
      >
        {policy.actionTypes.length ? (
          <TypesTable policy={policy} playbook={playbook} />
        ) : (
          <Empty
            icon={ShieldCheck}
            title="No action types yet"
            text="Until the policy names some, every change waits for a person."
          />
        )}
      </Panel>
      <StandingApprovals titleOf={titleOf} />
      <Budgets titleOf={titleOf} />
      <Panel title="Tools with no action type">
        <Loaded query={useUpstreams()} what="the tools">
          {({ items }) => <OtherTools upstreams={items} />}
        </Loaded>
      </Panel>
      <Text size="xs" c="dimmed">
        Policy version {policy.version}
      </Text>
    </>
  );
}

function OtherTools({ upstreams }: { upstreams: Schemas["UpstreamView"][] }) {
  const tools = upstreams.flatMap((upstream) =>
    upstream.tools
      .filter((tool) => !tool.actionTypes.length)
      .map((tool) => ({ ...tool, name: `${upstream.name}.${tool.name}` })),
  );
  const missing = upstreams.filter(({ health }) => health !== "up").map(({ name }) => name);
  const changed = tools.filter((tool) => tool.change);
  const groups = [
    {
      some: tools.filter((tool) => !tool.reads && !tool.change),
      heading: "Changes that always need approval (tier 3)",
    },
    { some: tools.filter((tool) => tool.reads), heading: "Reads, which pass straight through" },
    ...(changed.length
      ? [{ some: changed, heading: "New or changed, and tier 3 until an admin accepts them under Connections" }]
      : []),
  ];
  return (
    <>
      {missing.length > 0 && (
        <Callout tone="warn" title="This list may be incomplete" text={`Not answering: ${missing.join(", ")}.`} />
      )}
      {groups.map(({ some, heading }) => (
        <div key={heading}>
          <Text size="sm" fw={580} mt="sm">
            {heading}
          </Text>
          <Text size="sm" c="dimmed">
            <Plain>{some.map((tool) => tool.name).join(", ") || "None"}</Plain>
          </Text>
        </div>
      ))}
      {useHasOwnTools() && (
        <div>
          <Text size="sm" fw={580} mt="sm">
            Tools that an agent runs itself, such as its shell and its file editor
          </Text>
          <Text size="sm" c="dimmed">
            A call that only reads passes, unless it touches a protected place. Any other needs approval (tier 3).
          </Text>
        </div>
      )}
    </>
  );
}
