import { Code, Stack } from "@mantine/core";
import { Ban, Brain, FileText, Hand, type LucideIcon, Zap } from "lucide-react";
import type { ReactNode } from "react";
import { readable } from "../action/messages";
import type { Schemas } from "../api/types";
import { whichCalls } from "../local/words";
import { conditionInWords } from "../policy/conditions";
import { Callout } from "../ui/Callout";
import { Fold } from "../ui/Fold";
import { Plain } from "../ui/Plain";
import type { Tone } from "../ui/Tag";
import { plural } from "../values/format";
import { useServerTitles } from "./queries";

type List = Schemas["AccessList"];

/** What an agent can see and do. Every line is the gate's own answer, and nothing is worked out here. */
export function Access({ list }: { list: List }) {
  const titled = useServerTitles();
  const reads = list.tools.filter((tool) => tool.reads && tool.access === "runs_by_itself");
  // One tool can have calls of several kinds, and each goes under its own heading.
  const served = list.tools
    .filter((tool) => !reads.includes(tool))
    .flatMap(({ tool, cases }) => cases.map((one) => ({ ...one, calls: whichCalls(titled(tool), one.match, false) })));
  const cases = [...served, ...list.ownTools.map((one) => ({ ...one, calls: whichCalls(one.tool, one.match, true) }))];
  const those = (access: Schemas["Access"]) => cases.filter((one) => one.access === access);
  const forbidden = those("forbidden");
  return (
    <Stack gap="md" className="access">
      {list.unlisted.length > 0 && (
        <Callout
          tone="warn"
          title="This list is incomplete"
          text={`Not answering: ${titled(list.unlisted.join(", "))}.`}
        />
      )}
      {list.withheld.length > 0 && (
        <Callout
          tone="warn"
          title="Some tools are withheld, as two of its servers use the same name"
          text={`An admin can give one of the servers a prefix. Until then it lacks ${list.withheld.join(", ")}.`}
        />
      )}
      {list.needsAdmin.length > 0 && (
        <Callout
          tone="info"
          title="Part of this needs an admin's approval"
          text={`The agent starts without ${titled(list.needsAdmin.join("; "))}. An admin is asked in the inbox.`}
        />
      )}
      <Part icon={Zap} tone="good" name="Runs by itself">
        {reads.length > 0 && (
          <div className="access-line">
            <b>Reading</b>
            <Plain>{titled(reads.map(({ tool }) => tool).join(", "))}</Plain>
          </div>
        )}
        <Cases cases={those("runs_by_itself")} none={reads.length ? undefined : "Nothing."} />
      </Part>
      <Part icon={Hand} tone="info" name="Asks first">
        <Cases cases={those("asks_first")} none="Nothing." />
      </Part>
      <Part icon={Ban} tone="plain" name="Forbidden">
        {forbidden.length ? (
          <Fold title={`${plural(forbidden.length, "kind")} of call`}>
            <Cases cases={forbidden} />
          </Fold>
        ) : (
          "Nothing."
        )}
      </Part>
      {list.content.length > 0 && (
        <Part icon={FileText} tone="plain" name="Writes for the inbox">
          <Plain>{list.content.join(", ")}</Plain>
        </Part>
      )}
      <Part icon={Brain} tone="plain" name="Memory it can read and write">
        <Plain>{list.memory.map(({ explanation }) => explanation).join(" ") || "None."}</Plain>
      </Part>
    </Stack>
  );
}

function Part({
  icon: Icon,
  tone,
  name,
  children,
}: {
  icon: LucideIcon;
  tone: Tone;
  name: string;
  children: ReactNode;
}) {
  return (
    <section aria-label={name}>
      <h3 data-tone={tone}>
        <Icon size={14} /> {name}
      </h3>
      {children}
    </section>
  );
}

const ruleInWords = ({ when, then, reason }: Schemas["RuleView"]) =>
  `${then === "deny" ? "Forbidden" : "Asks first"} when ${conditionInWords(when)}. ${reason ?? ""}`.trim();

function Cases({ cases, none }: { cases: (Schemas["CaseView"] & { calls: string })[]; none?: string }) {
  const titled = useServerTitles();
  if (!cases.length) return none;
  return cases.map(({ title, calls, explanation, match, rules }, index) => (
    <div key={index} className="access-line">
      <div>
        <b>
          <Plain>{title}</Plain>
        </b>
        <div className="faint small">
          <Plain>{calls}</Plain>
        </div>
      </div>
      <div>
        <Plain>{[readable(titled(explanation)), ...new Set(rules.map(ruleInWords))].join(" ")}</Plain>
        {(match || rules.length > 0) && (
          <Fold title="Conditions as written">
            <Code block>
              <Plain>{[match, ...rules.map(({ when }) => when)].filter(Boolean).join("\n")}</Plain>
            </Code>
          </Fold>
        )}
      </div>
    </div>
  ));
}
