import { TextInput } from "@mantine/core";
import { useState } from "react";

interface Props {
  label: string;
  defaultValue: number;
  whole?: boolean;
  onChange: (value: number) => void;
}

/**
 * A number above 0. It keeps what is typed, where a field that dropped the point would turn 1.5 into 15. While that is
 * no such number, the field says so, its form cannot be submitted, and the value is the one that it began with.
 */
export function NumberField({ label, defaultValue, whole, onChange }: Props) {
  const [first] = useState(defaultValue);
  const [problem, setProblem] = useState("");
  const [pattern, advice] = whole
    ? [/^\d+$/, "Enter a whole number above 0, such as 1200."]
    : [/^\d*\.?\d+$/, "Enter a number above 0, such as 2.5."];
  return (
    <TextInput
      label={label}
      required
      inputMode={whole ? "numeric" : undefined}
      autoComplete="off"
      defaultValue={first}
      error={problem}
      data-unfinished={problem ? "" : undefined}
      onChange={({ target }) => {
        const value = Number(target.value);
        const fits = pattern.test(target.value.trim()) && value > 0 && value <= Number.MAX_SAFE_INTEGER;
        target.setCustomValidity(fits ? "" : advice);
        setProblem(fits ? "" : advice);
        onChange(fits ? value : first);
      }}
    />
  );
}
