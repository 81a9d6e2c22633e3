import { useEvents } from "../api/queries";
import type { Action, ActionEvent } from "../api/types";
import { Edit } from "../proposal/Edit";
import { Exact, Value } from "../proposal/Value";
import { fieldLabel, toolLabel } from "../reads/words";
import { Loaded } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { dateAndTime } from "../values/format";
import { isObject } from "../values/json";
import { readable } from "./messages";
import { eventLabel, STATES } from "./words";

export function Timeline({ action }: { action: Action }) {
  return (
    <Loaded query={useEvents(action.id)} what="the history">
      {({ items }) => (
        <ol className="timeline" aria-label="History">
          {items.map((event) => (
            <Step key={event.id} event={event} action={action} />
          ))}
        </ol>
      )}
    </Loaded>
  );
}

function Step({ event, action: { labels, runByCaller } }: { event: ActionEvent; action: Action }) {
  const { before, after, note, reason, error, remark, to, inNameOf, via, tool, field, content } = event.data;
  const causes = [reason, error, remark].map((text) => typeof text === "string" && readable(text, labels));
  const receivers = [to].flat().filter((name) => typeof name === "string");
  const noise =
    typeof tool === "string" && typeof field === "string" && `“${fieldLabel(field, labels)}” in ${toolLabel(tool)}`;
  // The first reasoning is on the card, unless one of these has replaced it.
  const reasoning = ["revised", "reassessed", "overruled"].includes(event.type) && event.data.reasoning;
  const remarks = [note, ...causes, reasoning, noise].filter((text) => typeof text === "string");
  return (
    <li data-tone={STATES[event.executionStatus][1]}>
      <div>
        <b>{eventLabel(event, runByCaller)}</b>
        {event.actor && <Plain>{` by ${event.actor}`}</Plain>}
        {typeof inNameOf === "string" && inNameOf !== event.actor && <Plain>{` for ${inNameOf}`}</Plain>}
        {via === "slack" && " in Slack"}
        {receivers.length > 0 && <Plain>{` to ${receivers.join(", ")}`}</Plain>}
        <time className="faint small" dateTime={event.at}>
          {dateAndTime(event.at)}
        </time>
      </div>
      {remarks.map((text, index) => (
        <div key={index} className="faint">
          <Plain>{text}</Plain>
        </div>
      ))}
      {event.type === "answered" && isObject(content) && <Value value={content} />}
      {isObject(before) && isObject(after) && (
        <>
          <Edit before={before} after={after} labels={labels} />
          <details>
            <summary>Both versions in full</summary>
            <Exact value={{ before, after }} />
          </details>
        </>
      )}
    </li>
  );
}
