import { memo, type ReactNode } from "react";
import { placeOf, questionOrGist, stateOf } from "../action/words";
import type { Action } from "../api/types";
import { fullTitle } from "../local/words";
import { needsSeveral } from "../review/Votes";
import { useHasDraft } from "../ui/drafts";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { When } from "../ui/When";
import type { Row } from "./rows";

function Lines({ item, title, tag, about }: { item: Action; title: string; tag: ReactNode; about: string }) {
  const whose = item.targetUserId ?? item.reviewers?.join(", ");
  return (
    <>
      <div className="row-line">
        <b className="clipped">
          <Plain>{title}</Plain>
        </b>
        {tag}
        <span className="row-time faint">
          <When at={item.createdAt} />
        </span>
      </div>
      <div className="clipped">
        <Plain>{about}</Plain>
      </div>
      <div className="clipped faint">
        <Plain>{[placeOf(item), item.agent, whose && `for ${whose}`].filter(Boolean).join(" · ")}</Plain>
      </div>
    </>
  );
}

function tagOf(item: Action): ReactNode {
  const [word, tone] = stateOf(item);
  if (item.executionStatus === "not_applicable") return null;
  if (item.lostSession && item.executionStatus === "pending_approval") return <Tag tone="warn">Lost its place</Tag>;
  if (item.executionStatus !== "pending_approval" || needsSeveral(item)) return <Tag tone={tone}>{word}</Tag>;
  if (item.reason.code === "protected") return <Tag tone="warn">Protected</Tag>;
  const kind = item.administrative
    ? "For admins"
    : item.undoes
      ? "Undo"
      : item.corrects
        ? "Corrected"
        : item.draft && "Draft";
  return kind && <Tag>{kind}</Tag>;
}

export const Summary = memo(function Summary({ item }: { item: Action }) {
  const hasEdit = useHasDraft(`${item.id} edit`) && (item.status === "pending" || item.needsAttention);
  const tag = (
    <>
      {tagOf(item)}
      {hasEdit && <Tag tone="info">Unsaved edit</Tag>}
    </>
  );
  return <Lines item={item} title={item.title} tag={tag} about={questionOrGist(item)} />;
});

export function GroupSummary({ steps: [first, ...rest] }: { steps: Row["items"] }) {
  const then = rest.slice(0, 10).map(fullTitle);
  const tag = <Tag tone="info">{rest.length + 1} steps</Tag>;
  return <Lines item={first} title={fullTitle(first)} tag={tag} about={`Then: ${then.join(", ")}`} />;
}
