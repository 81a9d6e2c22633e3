import { Table } from "@mantine/core";
import { Gauge } from "lucide-react";
import { Link } from "react-router";
import { Empty } from "../ui/Empty";
import { Loaded } from "../ui/Loaded";
import { Page, Panel } from "../ui/Page";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { count, exactly, plural } from "../values/format";
import { addressOf, type TrustRecord, useTrust } from "./queries";
import { Suggestions } from "./Suggestions";
import { today } from "./words";

export function TrustPage() {
  return (
    <Page title="Trust" about="What each agent can safely do alone, going by the verdicts that people gave.">
      <Suggestions />
      <Loaded query={useTrust()} what="the trust report">
        {({ items }) => (
          <Panel
            title="Agents and action types"
            about="How far the confidence that each agent states can be relied on."
          >
            {items.length ? (
              <Records records={items} />
            ) : (
              <Empty
                icon={Gauge}
                title="No calls yet"
                text="Every approval, edit and rejection becomes evidence here. Shadow mode gathers it fastest."
              />
            )}
          </Panel>
        )}
      </Loaded>
    </Page>
  );
}

function Records({ records }: { records: TrustRecord[] }) {
  return (
    <Table className="stacks" verticalSpacing="xs">
      <Table.Thead>
        <Table.Tr>
          {["Action and agent", "Today", "Verdicts", "The evidence supports"].map((heading) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {records.map((record) => (
          <Row key={addressOf(record, record.model)} record={record} />
        ))}
      </Table.Tbody>
    </Table>
  );
}

function Row({ record }: { record: TrustRecord }) {
  const { threshold, verdicts, wrong, verdictsNeeded, reviewsSaved, warnings } = record;
  const [standing, tone] = today(record);
  return (
    <Table.Tr>
      <Table.Td>
        <Link to={addressOf(record, record.current ? undefined : record.model)}>
          <b>
            <Plain>{record.title}</Plain>
          </b>
        </Link>
        <div className="faint small">
          <Plain>{record.model ? `${record.agent}, on ${record.model}` : record.agent}</Plain>
        </div>
      </Table.Td>
      <Table.Td>
        <Tag tone={tone}>{standing}</Tag>
      </Table.Td>
      <Table.Td data-label="Verdicts">
        {verdicts ? `${count(verdicts)}, of which ${count(wrong)} wrong` : "None"}
      </Table.Td>
      <Table.Td data-label="Supported">
        {threshold === null ? "No threshold" : <b>A threshold of {exactly(threshold)}</b>}
        <div className="faint small">
          {[
            record.requestId
              ? "A promotion waits for an admin."
              : reviewsSaved && `It would have saved ${plural(reviewsSaved, "review")}.`,
            verdictsNeeded && `It takes about ${plural(verdictsNeeded, "more verdict")}.`,
            warnings.length && `${plural(warnings.length, "warning")}.`,
          ]
            .filter(Boolean)
            .join(" ")}
        </div>
      </Table.Td>
    </Table.Tr>
  );
}
