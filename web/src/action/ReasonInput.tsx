import { Textarea } from "@mantine/core";

export function ReasonInput({ value, onChange }: { value: string; onChange: (value: string) => void }) {
  return (
    <Textarea
      label="Reason for rejecting"
      description="The agent reads this, so say what it should do differently."
      rows={2}
      maxLength={20_000}
      autoFocus
      data-autofocus
      value={value}
      onChange={({ target }) => onChange(target.value)}
    />
  );
}
