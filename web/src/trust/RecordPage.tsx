import { Anchor, Text } from "@mantine/core";
import { SearchX } from "lucide-react";
import { lazy, Suspense } from "react";
import { Link, useParams, useSearchParams } from "react-router";
import { Callout } from "../ui/Callout";
import { Empty } from "../ui/Empty";
import { Loaded, Loading } from "../ui/Loaded";
import { Page, Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { count, plural } from "../values/format";
import { reveal } from "../values/hidden";
import { Level } from "./Level";
import { type Pair, type TrustRecord, useTrust } from "./queries";
import "./trust.css";

const Charts = lazy(() => import("./Charts"));

const WARNINGS: Record<TrustRecord["warnings"][number]["code"], string> = {
  constant: "Always the same confidence",
  uninformative: "Confidence does not predict approval",
  overconfident: "It claims more than it achieves",
  hasty: "Approvals too fast to have been read",
  undecided: "Many calls got no verdict",
  lenient: "Today's threshold lets too much through",
  unseen: "No spot checks",
};

const ENDINGS = [
  ["approved", "Approved unchanged", "good"],
  ["edited", "Edited", "warn"],
  ["rejected", "Rejected", "bad"],
  ["undone", "Undone", "bad"],
  ["withdrawn", "Spot checks withdrawn", "bad"],
  ["waiting", "Waiting", "plain"],
  ["undecided", "No verdict", "plain"],
  ["unseen", "Not reviewed", "plain"],
] as const;

export function RecordPage() {
  const model = useSearchParams()[0].get("model");
  const query = useTrust(useParams() as Pair);
  const record = query.data?.items.find((one) => (model === null ? one.current : (one.model ?? "") === model));
  const back = (
    <Anchor component={Link} to="/trust" size="sm">
      All agents
    </Anchor>
  );
  return (
    <Page
      title={record ? reveal(record.title) : "Trust"}
      about={record && reveal(`By ${record.agent}${record.model ? `, on ${record.model}` : ""}`)}
      controls={back}
    >
      <Loaded query={query} what="the trust report">
        {() =>
          record ? (
            <Record record={record} />
          ) : (
            <Empty icon={SearchX} title="Not found" text="This agent has made no such call." />
          )
        }
      </Loaded>
    </Page>
  );
}

function Record({ record }: { record: TrustRecord }) {
  const { endings, shadow } = record;
  return (
    <>
      <Level record={record} />
      {record.warnings.map(({ code, message }) => (
        <Callout key={code} tone="warn" title={WARNINGS[code]} text={message} />
      ))}
      {record.verdicts > 0 && (
        <Suspense fallback={<Loading what="the charts" />}>
          <Charts record={record} />
        </Suspense>
      )}
      <Panel title="All its calls" about="With those that a rule stopped, and those from before a demotion.">
        <ul className="tiles">
          {ENDINGS.filter(([key], index) => index < 4 || endings[key]).map(([key, name, tone]) => (
            <li key={key} className="tile" data-tone={endings[key] ? tone : "plain"}>
              <b>{count(endings[key])}</b> {name}
            </li>
          ))}
        </ul>
        {shadow.wouldHaveRun > 0 && (
          <Text size="sm" mt="sm">
            <Plain>{`Shadow mode held ${plural(shadow.wouldHaveRun, "call")} that would have run alone. People found ${count(shadow.wrong)} of them wrong.`}</Plain>
          </Text>
        )}
      </Panel>
    </>
  );
}
