import { Checkbox, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useState } from "react";
import { DateInput } from "../ui/DateInput";
import { hasHidden, reveal, splitHidden } from "../values/hidden";
import { same, writeExact } from "../values/json";
import { DATE } from "../values/moments";
import { asTyped, withChange } from "./lineEnds";
import { numberText, readMoment, readNumber, type Schema, Unfinished } from "./schema";

export interface InputProps {
  label: string;
  schema: Schema;
  value: unknown;
  onChange: (value: unknown) => void;
}

export const choiceLabel = (choice: unknown): string =>
  reveal(typeof choice === "string" ? choice : writeExact(choice));

/** The control for one text, number, choice or yes-or-no. What it gives back has the type that it was given. */
export function Input({ label, schema, value, onChange }: InputProps) {
  const named = { "aria-label": label };
  const { choices, kinds } = schema;
  // Decided once, so that a control does not turn into another under the person's hands.
  const [strict] = useState(value === "" || value instanceof Unfinished || !!schema.format?.fits(String(value)));
  const format = value instanceof Unfinished ? value.format : strict && typeof value === "string" && schema.format;

  const chosen = choices.findIndex((choice) => same(choice, value));
  if (chosen >= 0) {
    const data = choices.map((choice, index) => ({ value: String(index), label: choiceLabel(choice) }));
    return (
      <NativeSelect {...named} data={data} value={chosen} onChange={({ target }) => onChange(choices[+target.value])} />
    );
  }
  if (typeof value === "boolean") {
    return <Checkbox {...named} label={value ? "Yes" : "No"} checked={value} onChange={() => onChange(!value)} />;
  }
  if (format) {
    const Field = format === DATE ? DateInput : TextInput;
    return (
      <Field
        {...named}
        value={value instanceof Unfinished ? value.text : String(value)}
        error={value instanceof Unfinished && value.problem}
        onChange={({ target }) => onChange(readMoment(target.value, format))}
      />
    );
  }
  if (typeof value !== "string") {
    const whole = kinds.includes("integer") && !kinds.includes("number");
    return (
      <TextInput
        {...named}
        value={numberText(value)}
        error={value instanceof Unfinished && value.problem}
        onChange={({ target }) => onChange(readNumber(target.value, whole))}
      />
    );
  }
  const hidden = hasHidden(value) && splitHidden(value).filter((_, index) => index % 2);
  return (
    <Textarea
      {...named}
      classNames={{ input: "growing" }}
      rows={Math.min(14, value.split("\n").length + Math.floor(value.length / 80))}
      description={hidden && `Holds hidden characters: ${reveal([...new Set(hidden)].join(""))}`}
      value={asTyped(value)}
      onChange={({ target }) => onChange(withChange(value, target.value))}
    />
  );
}
