import type { ReactNode } from "react";
import { Plain } from "../ui/Plain";
import { labelOf } from "../values/format";
import { same } from "../values/json";
import type { Row } from "./compare";
import { Diff } from "./Diff";
import { Value } from "./Value";

type Column = "then" | "now" | "proposed";

interface Props {
  rows: Row[];
  /** The heading of each column to show, in order. */
  columns: Partial<Record<Column, string>>;
  labels: Record<string, string>;
  /** The heading of the first column. */
  corner?: ReactNode;
  /** Draws a row's heading in place of its path. */
  heading?: (index: number) => ReactNode;
}

export const pathLabel = (path: string[], labels: Record<string, string>) =>
  path.map((name) => labelOf(name, labels)).join(" › ");

const isLong = (value: unknown) => typeof value === "string" && (value.length > 160 || value.includes("\n"));

export function Comparison({ rows, columns, labels, corner = "Field", heading }: Props) {
  const shown = Object.entries(columns) as [Column, string][];
  return (
    <table className="comparison stacks">
      <thead>
        <tr>
          <th>{corner}</th>
          {shown.map(([column, title]) => (
            <th key={column}>{title}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row, index) => (
          <tr key={index}>
            <th scope="row">{heading?.(index) ?? <Plain>{pathLabel(row.path, labels)}</Plain>}</th>
            <Cells row={row} shown={shown} />
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Cells({ row, shown }: { row: Row; shown: [Column, string][] }) {
  const { then } = row;
  const [before, after] = shown.map(([column]) => row[column]);
  if (shown.length === 2 && typeof before === "string" && typeof after === "string" && [before, after].some(isLong)) {
    return (
      <td colSpan={2}>
        <Diff before={before} after={after} />
      </td>
    );
  }
  return shown.map(([column, heading]) => {
    const value = row[column];
    if (value === undefined) return <td key={column} />;
    const changed = column !== "then" && !same(then, value) && (then !== undefined || column === "now");
    return (
      <td key={column} data-label={heading}>
        <div className="compared" data-tone={changed ? (column === "now" ? "warn" : "good") : undefined}>
          <Value value={value} />
        </div>
      </td>
    );
  });
}
