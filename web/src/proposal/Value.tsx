import { Plain } from "../ui/Plain";
import { labelOf } from "../values/format";
import { isList, isNumber, isObject, writeExact } from "../values/json";
import "./proposal.css";

const Absent = ({ children }: { children: string }) => <i className="faint">{children}</i>;

export function Value({ value, labels }: { value: unknown; labels?: Record<string, string> }) {
  if (typeof value === "string")
    return value.trim() ? <Plain>{value}</Plain> : <Absent>{value ? "only spaces" : "empty"}</Absent>;
  if (typeof value === "boolean") return value ? "Yes" : "No";
  if (isNumber(value)) return <Plain>{value.value}</Plain>;
  if (isList(value)) {
    if (!value.length) return <Absent>empty list</Absent>;
    return (
      <ul className="value-list" data-single={value.length === 1 || undefined}>
        {value.map((item, index) => (
          <li key={index}>
            <Value value={item} />
          </li>
        ))}
      </ul>
    );
  }
  if (!isObject(value)) return <Absent>no value</Absent>;
  const entries = Object.entries(value);
  return entries.length ? <Fields entries={entries} labels={labels} /> : <Absent>no fields</Absent>;
}

export function Fields({ entries, labels }: { entries: [string, unknown][]; labels?: Record<string, string> }) {
  return (
    <dl className="fields">
      {entries.map(([name, value]) => (
        <div key={name} data-field={name.toLowerCase()}>
          <dt>
            <Plain>{labelOf(name, labels)}</Plain>
          </dt>
          <dd>
            <Value value={value} />
          </dd>
        </div>
      ))}
    </dl>
  );
}

export function Exact({ value }: { value: unknown }) {
  return (
    <pre className="code">
      <Plain>{writeExact(value, "  ")}</Plain>
    </pre>
  );
}
