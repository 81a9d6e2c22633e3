import { TextInput, type TextInputProps } from "@mantine/core";

type Props = Omit<TextInputProps, "onChange"> & { value: string; onChange: (note: string) => void };

/** One optional line that is stored with what a person does. */
export function NoteInput({ onChange, ...rest }: Props) {
  return (
    <TextInput placeholder="Optional" maxLength={20_000} onChange={({ target }) => onChange(target.value)} {...rest} />
  );
}
