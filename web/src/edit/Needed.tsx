import { NativeSelect } from "@mantine/core";
import type { ComponentType } from "react";
import { isList, same } from "../values/json";
import { choiceLabel, type InputProps } from "./Input";
import { Unfinished } from "./schema";

const YES_OR_NO = [true, false];

const isEmpty = (value: unknown): boolean =>
  value instanceof Unfinished ? !value.text : isList(value) ? !value.length : value === "";

/** A field that a draft lacks. Nothing is chosen for the person, and its value is undefined while it is empty. */
export function Needed({ field: Field, ...props }: InputProps & { field: ComponentType<InputProps> }) {
  const { label, schema, value, onChange } = props;
  const choices = schema.choices.length || schema.kinds[0] !== "boolean" ? schema.choices : YES_OR_NO;
  if (!choices.length) {
    return (
      <Field
        {...props}
        value={value ?? schema.empty()}
        onChange={(next) => onChange(isEmpty(next) ? undefined : next)}
      />
    );
  }
  const labels = choices === YES_OR_NO ? ["Yes", "No"] : choices.map(choiceLabel);
  return (
    <NativeSelect
      aria-label={label}
      data={["Choose…", ...labels].map((text, index) => ({ value: String(index - 1), label: text }))}
      value={choices.findIndex((choice) => same(choice, value))}
      onChange={({ target }) => onChange(choices[+target.value])}
    />
  );
}
