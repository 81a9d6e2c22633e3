import { Code, Table } from "@mantine/core";
import { useHasOwnTools } from "../api/queries";
import type { Schemas } from "../api/types";
import { CALLER, whichCalls } from "../local/words";
import { Exception } from "../trust/EarnedNote";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { exactly } from "../values/format";
import { own } from "../values/json";
import { conditionInWords } from "./conditions";

type Limits = Schemas["Limits"];

const OTHERWISE: Record<Limits["fallback"], string> = {
  inbox_review: "Otherwise it needs approval.",
  draft: "Otherwise it waits as a draft.",
  skip: "Otherwise it is skipped.",
};

function Treatment({ limits, shadow }: { limits: Limits | null; shadow: boolean }) {
  if (!limits) return <Tag>Delivered as a brief</Tag>;
  const skipped = limits.fallback === "skip" && !limits.complianceBlocked;
  if (shadow) {
    const runs = limits.threshold ? `run if ${exactly(limits.threshold)} confident` : "run by itself";
    const otherwise = limits.canRunAlone ? runs : skipped ? "be skipped" : "still need approval";
    return (
      <>
        <Tag tone="info">Needs approval for now</Tag>
        <Remark>{`It is in shadow mode. Without that it would ${otherwise}.`}</Remark>
      </>
    );
  }
  if (!limits.canRunAlone) return skipped ? <Tag>Always skipped</Tag> : <Tag tone="info">Always needs approval</Tag>;
  if (!limits.threshold) return <Tag tone="good">Runs by itself</Tag>;
  return (
    <>
      <Tag tone="warn">Runs if {exactly(limits.threshold)} confident</Tag>
      <Remark>{OTHERWISE[limits.fallback]}</Remark>
    </>
  );
}

function approval({ approvals, reviewers }: Pick<Schemas["RuleView"], "approvals" | "reviewers">): string {
  return `Needs ${approvals > 1 ? `${approvals} approvals` : "approval"}${reviewers ? ` from ${reviewers.join(" or ")}` : ""}`;
}

const Remark = ({ children }: { children: string }) => (
  <div className="faint small">
    <Plain>{children}</Plain>
  </div>
);

const AsWritten = ({ conditions }: { conditions: string[] }) =>
  conditions.length > 0 && (
    <div className="small">
      <Fold title="Conditions as written">
        <Code block>
          <Plain>{conditions.join("\n")}</Plain>
        </Code>
      </Fold>
    </div>
  );

export function TypesTable({
  policy,
  playbook,
}: {
  policy: Schemas["PolicyView"];
  playbook?: Schemas["PlaybookView"];
}) {
  const types = policy.actionTypes.filter(({ name }) => !playbook || Object.hasOwn(playbook.actions, name));
  const hasOwnTools = useHasOwnTools();
  const runByCaller = ({ tool }: Schemas["ActionTypeView"]) => hasOwnTools && !!tool?.startsWith(`${CALLER}.`);

  function usedIn(type: Schemas["ActionTypeView"]): string {
    const names = policy.playbooks.flatMap(({ name, actions }) => {
      const limits = own(actions, type.name);
      if (limits === undefined) return [];
      return limits?.canRunAlone && limits.threshold !== type.limits?.threshold
        ? `${name} (${exactly(limits.threshold)})`
        : name;
    });
    return names.join(", ") || "None";
  }

  return (
    <Table className="stacks" verticalSpacing="xs">
      <Table.Thead>
        <Table.Tr>
          <Table.Th w="34%">Action and tool</Table.Th>
          <Table.Th>Tier</Table.Th>
          <Table.Th w="40%">What happens</Table.Th>
          <Table.Th>Playbooks</Table.Th>
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {types.map((type) => (
          <Table.Tr key={type.name}>
            <Table.Td>
              <b>
                <Plain>{type.title}</Plain>
              </b>
              {type.tool && <Remark>{whichCalls(type.tool, type.match, runByCaller(type))}</Remark>}
            </Table.Td>
            <Table.Td data-label="Tier">{type.tier}</Table.Td>
            <Table.Td>
              <Treatment shadow={type.shadow} limits={playbook ? (playbook.actions[type.name] ?? null) : type.limits} />
              {(type.approvals > 1 || type.reviewers) && <Remark>{`${approval(type)} when it waits.`}</Remark>}
              {type.spotCheck > 0 && !type.shadow && (
                <Remark>{`A person spot-checks ${exactly(type.spotCheck)} of the calls that could run alone.`}</Remark>
              )}
              {type.preChecked && (
                <Remark>Has its own check of the record, and does not run if that has changed.</Remark>
              )}
              {type.unguarded && !runByCaller(type) && (
                <Remark>Sent even if what the agent read has changed meanwhile.</Remark>
              )}
              {type.fyi && !type.shadow && <Remark>Leaves a notice when it runs by itself.</Remark>}
              {type.rules.map((rule, index) => (
                <Remark
                  key={index}
                >{`${rule.then === "deny" ? "Denied" : approval(rule)}${rule.reason ? `: ${rule.reason}` : ` when ${conditionInWords(rule.when)}`}`}</Remark>
              ))}
              <AsWritten
                conditions={[type.match, ...type.rules.map((rule) => rule.when)].filter((one) => one !== null)}
              />
              {policy.earned
                .filter((earned) => earned.actionType === type.name && (!playbook || earned.playbook === playbook.name))
                .map((earned) => (
                  <Exception key={earned.agentId} earned={earned} />
                ))}
            </Table.Td>
            <Table.Td data-label="Playbooks">
              <Plain>{usedIn(type)}</Plain>
            </Table.Td>
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
