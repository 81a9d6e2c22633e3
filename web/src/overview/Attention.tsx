import { Text } from "@mantine/core";
import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { Panel } from "../ui/Page";
import type { Tone } from "../ui/Tag";
import { When } from "../ui/When";
import { count } from "../values/format";

export function Attention({ attention }: { attention: Schemas["Attention"] }) {
  const tiles: [name: string, value: number, tone: Tone, tab: string][] = [
    ["Waiting for approval", attention.waiting, "info", "decisions"],
    ["Expiring within a day", attention.expiringWithinADay, "warn", "decisions"],
    ["Waiting for an answer", attention.asking, "warn", "attention"],
    ["Outcome unknown", attention.unknown, "warn", "attention"],
    ["Failed, and not dealt with", attention.failed, "bad", "attention"],
    ["Stale", attention.stale, "warn", "attention"],
    ["Cleared, then expired or denied", attention.lapsed, "warn", "attention"],
  ];
  return (
    <Panel title="Needs a person now">
      <div className="tiles">
        {tiles.map(([name, value, tone, tab]) => (
          <Link key={name} className="tile" to={`/inbox?tab=${tab}`} data-tone={value ? tone : "plain"}>
            <b>{count(value)}</b> {name}
          </Link>
        ))}
      </div>
      {attention.oldestWaitingSince && (
        <Text size="sm" c="dimmed" mt="sm">
          The oldest waiting item arrived <When at={attention.oldestWaitingSince} />.
        </Text>
      )}
    </Panel>
  );
}
