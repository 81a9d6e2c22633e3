import { Checkbox, Radio } from "@mantine/core";
import type { ReactNode } from "react";
import { Plain } from "./Plain";

interface Option<T extends string> {
  value: T;
  label: string;
  about?: string | null;
  disabled?: boolean;
}

interface Props<T extends string> {
  label: string;
  description?: string;
  error?: ReactNode;
  options: Option<T>[];
  children?: ReactNode;
}

const described = ({ value, label, about, disabled }: Option<string>) => ({
  value,
  disabled,
  className: "option",
  label: <Plain>{label}</Plain>,
  description: about && <Plain>{about}</Plain>,
});

export function OneOf<T extends string>({
  options,
  onChange,
  ...group
}: Props<T> & { value: T | null | undefined; onChange: (value: T) => void }) {
  return (
    <Radio.Group {...group} value={group.value ?? null} onChange={onChange}>
      <div className="options">
        {options.map((option) => (
          <Radio key={option.value} size="xs" {...described(option)} />
        ))}
      </div>
    </Radio.Group>
  );
}

export function SomeOf<T extends string>({
  options,
  onChange,
  children,
  ...group
}: Props<T> & { value: T[]; onChange: (value: T[]) => void }) {
  return (
    <Checkbox.Group {...group} onChange={onChange}>
      <div className="options">
        {options.map((option) => (
          <Checkbox key={option.value} size="xs" radius="sm" {...described(option)} />
        ))}
      </div>
      {children}
    </Checkbox.Group>
  );
}

/** For a table of `[label, about]` by value. */
export const optionsOf = <T extends string>(words: Record<T, readonly [string, string]>): Option<T>[] =>
  (Object.keys(words) as T[]).map((value) => ({ value, label: words[value][0], about: words[value][1] }));
