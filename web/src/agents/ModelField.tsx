import { NativeSelect, TextInput } from "@mantine/core";
import { useId } from "react";
import { useOptions } from "./queries";

interface Props {
  value: string;
  onChange: (event: { target: { value: string } }) => void;
  error?: string | false;
  required?: boolean;
}

/** A choice where the operator has named the models, and otherwise free text with suggestions. */
export function ModelField(props: Props) {
  const list = useId();
  const { models = [], onlyTheseModels } = useOptions().data ?? {};
  if (onlyTheseModels) {
    const names = [...new Set([...models, props.value])].filter(Boolean);
    return <NativeSelect label="Model" data={[{ value: "", label: "None" }, ...names]} {...props} />;
  }
  return (
    <>
      <TextInput
        label="Model"
        description="As provider:name. The provider's key is set on Sayso's worker."
        placeholder="provider:name"
        list={list}
        maxLength={200}
        spellCheck={false}
        autoCapitalize="none"
        {...props}
        onChange={({ target }) => props.onChange({ target: { value: target.value.trim() } })}
      />
      <datalist id={list}>
        {models.map((name) => (
          <option key={name} value={name} />
        ))}
      </datalist>
    </>
  );
}
