import { Text } from "@mantine/core";
import { Link } from "react-router";
import type { Schemas } from "../api/types";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import { exactly } from "../values/format";
import { addressOf } from "./queries";

type Earned = Schemas["EarnedView"];

export function EarnedNote({ earned }: { earned: Earned }) {
  const { threshold, changedBy, model } = earned;
  return (
    <Text size="sm">
      <Link to={`/log/${earned.actionId}`}>{threshold === null ? "Demoted" : `Promoted to ${exactly(threshold)}`}</Link>
      <Plain>{`${model ? ` on ${model}` : ""}${changedBy ? ` by ${changedBy}` : ""}, `}</Plain>
      <When at={earned.changedAt} />. {threshold === null ? "A person approves every call." : earned.void}
    </Text>
  );
}

/** One agent's exception, beside the policy that it departs from. */
export function Exception({ earned }: { earned: Earned }) {
  const { threshold } = earned;
  return (
    <div className="small" style={{ marginTop: "0.375rem" }}>
      <Tag tone={threshold === null ? "bad" : earned.void ? "plain" : "good"}>
        {threshold === null ? "Demoted" : `Promoted to ${exactly(threshold)}`}
      </Tag>{" "}
      <Link to={addressOf(earned)}>
        <Plain>{earned.agent}</Plain>
      </Link>{" "}
      <span className="faint">{threshold === null ? "always needs approval." : earned.void}</span>
    </div>
  );
}
