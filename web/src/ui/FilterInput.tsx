import { Button, TextInput, type TextInputProps } from "@mantine/core";
import { useDebouncedCallback } from "@mantine/hooks";
import { ListFilter, Search } from "lucide-react";
import { type ComponentType, type KeyboardEvent, type Ref, useId, useRef, useState } from "react";
import { useKeys } from "./keys";

interface Props extends Omit<TextInputProps, "value" | "onChange"> {
  value: string | undefined;
  onChange: (value: string) => void;
  ref?: Ref<HTMLInputElement>;
  as?: ComponentType<TextInputProps>;
}

/** It reports once typing pauses or the field is left, and follows `value` when something else changes that. */
export function FilterInput({ value = "", onChange, as: Field = TextInput, ...props }: Props) {
  const [text, setText] = useState(value);
  const [followed, setFollowed] = useState(value);
  const [reported, setReported] = useState(value);
  if (value !== followed) {
    setFollowed(value);
    setReported(value);
    if (value !== reported) setText(value);
  }
  const report = useDebouncedCallback((typed: string) => {
    setReported(typed);
    onChange(typed);
  }, 250);
  return (
    <Field
      {...props}
      maxLength={256}
      value={text}
      onBlur={() => report.flush()}
      onKeyDown={(event) => event.key === "Enter" && event.currentTarget.blur()}
      onChange={({ target }) => {
        setText(target.value);
        report(target.value.trim());
      }}
    />
  );
}

/** For a filter, or a box of them. Keys are off in a field, so Escape leaves it, and cancels nothing else. */
export function leaveOnEscape(event: KeyboardEvent): void {
  if (event.key !== "Escape" || !(event.target instanceof HTMLElement)) return;
  event.stopPropagation();
  event.target.blur();
}

/** Any text, with `names` offered as it is typed. */
export function NameFilter({ names = [], ...props }: Props & { names?: string[] }) {
  const id = useId();
  return (
    <div>
      <FilterInput list={id} autoComplete="off" {...props} />
      <datalist id={id}>
        {names.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </div>
  );
}

export function SearchInput(props: Props) {
  const input = useRef<HTMLInputElement>(null);
  const focus = () => input.current?.select();
  // Some keyboards need Shift for a slash.
  useKeys({ "/": focus, "shift+/": focus });
  return (
    <FilterInput
      ref={input}
      aria-label="Search"
      placeholder="Search"
      leftSection={<Search size={16} />}
      onKeyDownCapture={leaveOnEscape}
      {...props}
    />
  );
}

export function FiltersButton({
  active,
  open,
  ...button
}: {
  active: number;
  open: boolean;
  className?: string;
  onClick: () => void;
}) {
  return (
    <Button
      variant={active ? "light" : "default"}
      px="sm"
      fw={500}
      aria-expanded={open}
      leftSection={<ListFilter size={16} />}
      {...button}
    >
      Filters{active > 0 && ` (${active})`}
    </Button>
  );
}
