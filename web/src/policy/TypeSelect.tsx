import { NativeSelect } from "@mantine/core";
import { usePolicy } from "../api/queries";

export function TypeSelect({ value = "", onChange }: { value?: string; onChange: (value: string) => void }) {
  const types = usePolicy().data?.actionTypes.map(({ name, title }) => ({ value: name, label: title })) ?? [];
  // The log can hold a type that the policy no longer has.
  const former = value && !types.some((type) => type.value === value) ? [{ value, label: value }] : [];
  const data = [{ value: "", label: "Any" }, ...types, ...former];
  return <NativeSelect label="Type" data={data} value={value} onChange={({ target }) => onChange(target.value)} />;
}
