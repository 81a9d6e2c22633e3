import { Group, Text } from "@mantine/core";
import { getHotkeyHandler } from "@mantine/hooks";
import { MessageCircleQuestionMark } from "lucide-react";
import { useRef, useState } from "react";
import { flushSync } from "react-dom";
import { Choice } from "../action/Choice";
import { useSettled } from "../action/useSettled";
import type { Action, Schemas } from "../api/types";
import "../edit/edit.css";
import { isFinished } from "../edit/schema";
import { useBar } from "../review/colleagues";
import { useDraft } from "../ui/drafts";
import { KeyHint, MODIFIER } from "../ui/keys";
import { Plain } from "../ui/Plain";
import { Refusal } from "../ui/Refusal";
import { When } from "../ui/When";
import { same } from "../values/json";
import { FieldInput } from "./FieldInput";
import { contentOf, type Entry, fieldsOf, firstEntry } from "./fields";
import { PageToOpen } from "./PageToOpen";
import { upstreamOf, WORDS } from "./words";

type Response = Omit<Schemas["Response"], "questionId">;

interface Props {
  action: Action;
  question: Schemas["Question"];
  sending: Response["action"] | undefined;
  error: Error | null;
  respond: (response: Response) => void;
}

/** Give it `key={question.id}`: what has been entered belongs to one question, and outlasts a reload. */
export function QuestionForm({ action, question, sending, error, respond }: Props) {
  const [fields] = useState(() => fieldsOf(question.fields));
  const [kept, keep] = useDraft(`${action.id} answer ${question.id}`);
  const entries = kept ? (JSON.parse(kept) as Entry[]) : fields.map(firstEntry);
  const [checked, setChecked] = useState(false);
  const panel = useRef<HTMLElement>(null);
  const settled = useSettled(question.id);
  const barred = useBar()(action);
  const words = WORDS[question.kind];
  const off = !settled || !!sending || !!barred;

  function accept() {
    if (off) return;
    const content = contentOf(fields, entries);
    if (isFinished(content)) return respond({ action: "accept", content });
    flushSync(() => setChecked(true));
    panel.current?.querySelector<HTMLElement>("[data-error] :is(input, textarea, select)")?.focus();
  }

  return (
    <section
      ref={panel}
      className="question"
      role="group"
      aria-label="Question"
      data-tone="warn"
      data-settling={!settled || undefined}
      data-unsaved={!same(entries, fields.map(firstEntry)) || undefined}
      onKeyDown={(event) => getHotkeyHandler([["mod+Enter", accept]])(event)}
    >
      <div className="question-head" role="alert">
        <MessageCircleQuestionMark size={18} />
        <b>
          <Plain>{upstreamOf(action)}</Plain> {words.title}
        </b>
      </div>
      <div className="question-body">
        {words.explanation && <div>{words.explanation}</div>}
        {words.caption && (
          <figure>
            <figcaption className="faint small">{words.caption}</figcaption>
            <blockquote tabIndex={question.message.length > 200 ? 0 : undefined}>
              <Plain>{question.message}</Plain>
            </blockquote>
          </figure>
        )}
        {question.kind === "url" && <PageToOpen address={question.url ?? ""} />}
        {fields.map((field, index) => (
          <FieldInput
            key={field.name}
            field={field}
            entry={entries[index]!}
            checked={checked}
            onChange={(entry) => keep(JSON.stringify(entries.with(index, entry)))}
          />
        ))}
        <Refusal error={error} />
        {barred ? (
          <Plain>{barred}</Plain>
        ) : (
          <Group gap="xs">
            <Choice main disabled={off && sending !== "accept"} loading={sending === "accept"} onChoose={accept}>
              {words.accept}
              {fields.length > 0 && <KeyHint>{`${MODIFIER} ↵`}</KeyHint>}
            </Choice>
            <Choice
              disabled={off && sending !== "decline"}
              loading={sending === "decline"}
              onChoose={() => respond({ action: "decline" })}
            >
              Decline
            </Choice>
          </Group>
        )}
        <Text size="sm" c="dimmed">
          {words.declining} The question expires <When at={question.expiresAt} />.
        </Text>
      </div>
    </section>
  );
}
