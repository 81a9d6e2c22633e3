import { ActionIcon, Button, Group, Text } from "@mantine/core";
import { Plus, X } from "lucide-react";
import { Value } from "../proposal/Value";
import { Plain } from "../ui/Plain";
import { Tag } from "../ui/Tag";
import { labelOf } from "../values/format";
import { reveal } from "../values/hidden";
import { isList, isObject, type JsonObject, own, same } from "../values/json";
import { Input, type InputProps } from "./Input";
import { Needed } from "./Needed";
import type { Schema } from "./schema";

interface Props {
  schema: Schema;
  value: JsonObject;
  onChange: (value: JsonObject) => void;
  /** Fields that differ from it are marked. */
  original?: JsonObject;
  labels?: Record<string, string>;
  locked?: string[];
  /** The required fields that a draft lacks. They are shown empty, after the others. */
  needed?: string[];
  within?: string;
}

/** A field for each argument. Only the field that is changed gets a new value; the rest are passed on untouched. */
export function Form({ schema, value, onChange, original, labels, locked = [], needed = [], within }: Props) {
  const shown = [...Object.keys(value).filter((name) => !needed.includes(name)), ...needed];
  const omitted = schema.names.filter((name) => !shown.includes(name) && !locked.includes(name));
  const without = (name: string) => Object.fromEntries(Object.entries(value).filter(([other]) => other !== name));
  return (
    <div className="form">
      {shown.map((name) => {
        const held = own(value, name);
        const field = schema.field(name);
        const label = reveal([within, labelOf(name, labels)].filter(Boolean).join(" "));
        const about = locked.includes(name) ? "Sayso fills this in." : field.text("description");
        const onSet = (next: unknown) => onChange(next === undefined ? without(name) : { ...value, [name]: next });
        const input = { label, schema: field, value: held, onChange: onSet };
        return (
          <div key={name} data-missing={held === undefined || undefined}>
            <Group gap="xs" mb={4} mih={22}>
              <Text size="sm" fw={560}>
                <Plain>{labelOf(name, labels)}</Plain>
              </Text>
              {held === undefined && <Tag tone="warn">Missing</Tag>}
              {original && !same(own(original, name), held) && <Tag tone="info">Changed</Tag>}
              {(needed.includes(name) ? isObject(held) : !schema.requires(name) && !locked.includes(name)) && (
                <Button
                  ml="auto"
                  size="compact-xs"
                  variant="subtle"
                  aria-label={`Leave out ${label}`}
                  onClick={() => onChange(without(name))}
                >
                  Leave out
                </Button>
              )}
            </Group>
            {locked.includes(name) ? (
              <Value value={held} />
            ) : needed.includes(name) ? (
              <Needed {...input} field={Field} />
            ) : (
              <Field {...input} />
            )}
            {about && (
              <Text size="xs" c="dimmed" mt={4}>
                <Plain>{about}</Plain>
              </Text>
            )}
          </div>
        );
      })}
      {omitted.length > 0 && (
        <Group gap="xs">
          {omitted.map((name) => (
            <Add key={name} onClick={() => onChange({ ...value, [name]: schema.field(name).blank() })}>
              {`Add ${reveal(labelOf(name, labels))}`}
            </Add>
          ))}
        </Group>
      )}
    </div>
  );
}

function Add(props: { children: string; onClick: () => void; "aria-label"?: string }) {
  return (
    <Button {...props} size="compact-sm" variant="default" fw={500} w="fit-content" leftSection={<Plus size={14} />} />
  );
}

function Field(props: InputProps) {
  const { label, schema, value, onChange } = props;
  if (value === null) {
    return (
      <Group gap="sm">
        <Value value={null} />
        <Add aria-label={`Set a value for ${label}`} onClick={() => onChange(schema.blank())}>
          Set a value
        </Add>
      </Group>
    );
  }
  if (isObject(value)) return <Form schema={schema} value={value} onChange={onChange} within={label} />;
  if (!isList(value)) return <Input {...props} />;
  return (
    <div className="form-list">
      {value.map((item, index) => (
        <div key={index} className="form-item">
          <Field
            label={`${label} ${index + 1}`}
            schema={schema.item}
            value={item}
            onChange={(next) => onChange(value.with(index, next))}
          />
          <ActionIcon
            variant="subtle"
            color="gray"
            size="lg"
            aria-label={`Remove ${label} ${index + 1}`}
            onClick={() => onChange(value.toSpliced(index, 1))}
          >
            <X size={16} />
          </ActionIcon>
        </div>
      ))}
      <Add aria-label={`Add an item to ${label}`} onClick={() => onChange([...value, schema.item.blank()])}>
        Add an item
      </Add>
    </div>
  );
}
