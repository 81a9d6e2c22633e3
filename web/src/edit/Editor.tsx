import { Button, Group, Stack, Textarea } from "@mantine/core";
import { useEffect, useRef, useState } from "react";
import { useTool } from "../api/queries";
import type { Action } from "../api/types";
import { Callout } from "../ui/Callout";
import { Loading } from "../ui/Loaded";
import { isObject, type JsonObject, parseExact, same, writeExact } from "../values/json";
import "./edit.css";
import { Form } from "./Form";
import { isFinished, Schema, Unfinished } from "./schema";

export type Draft = JsonObject | Unfinished;

interface Props {
  action: Action;
  draft: Draft;
  onChange: (draft: Draft) => void;
}

const INPUTS = "input, textarea, select";

/** The required values that a conversation's draft would still lack with this edit. */
export const stillMissing = ({ missing }: Action, draft: Draft): string[] =>
  missing.filter((name) => !Object.hasOwn(draft, name));

function readArguments(text: string): Draft {
  try {
    const value = parseExact(text);
    return isObject(value) ? value : new Unfinished(text, "This must be a JSON object, in { and }.");
  } catch (error) {
    return new Unfinished(text, `This is not JSON yet. ${(error as Error).message}.`);
  }
}

export function Editor({ action, draft, onChange }: Props) {
  const tool = useTool(action.id);
  const original = action.arguments ?? {};
  const [json, setJson] = useState(draft instanceof Unfinished ? draft.text : undefined);
  const form = useRef<HTMLDivElement>(null);
  const ready = tool.isFetched;
  useEffect(() => {
    const missing = form.current?.querySelector("[data-missing]")?.querySelector<HTMLElement>(`${INPUTS}, button`);
    (missing ?? form.current?.querySelector<HTMLElement>(INPUTS))?.focus();
  }, [ready]);

  if (!ready) return <Loading what="the form" />;
  return (
    <Stack ref={form} gap="md">
      {!tool.data && (
        <Callout
          tone="warn"
          title="The tool's own description of its fields could not be read"
          text={tool.error?.message}
        >
          You can still change the values below.
        </Callout>
      )}
      {json === undefined && isObject(draft) ? (
        <Form
          schema={new Schema(tool.data?.inputSchema)}
          value={draft}
          onChange={onChange}
          original={original}
          labels={action.labels}
          locked={tool.data?.filledBySayso}
          needed={action.missing}
        />
      ) : (
        <Textarea
          aria-label="Values as JSON"
          classNames={{ input: "growing json" }}
          rows={12}
          spellCheck={false}
          value={json}
          error={draft instanceof Unfinished && draft.problem}
          onChange={({ target }) => {
            setJson(target.value);
            onChange(readArguments(target.value));
          }}
        />
      )}
      <Group gap="xs">
        <Button
          size="compact-sm"
          variant="subtle"
          disabled={!isFinished(draft)}
          onClick={() => setJson(json === undefined ? writeExact(draft, "  ") : undefined)}
        >
          {json === undefined ? "Edit as JSON" : "Edit as a form"}
        </Button>
        {!same(draft, original) && (
          <Button
            size="compact-sm"
            variant="subtle"
            onClick={() => {
              setJson(undefined);
              onChange(original);
            }}
          >
            Reset
          </Button>
        )}
      </Group>
    </Stack>
  );
}
