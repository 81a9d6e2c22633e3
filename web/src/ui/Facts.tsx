import type { ReactNode } from "react";
import { Plain } from "./Plain";

/** Names beside values. One with no value is left out. */
export function Facts({ of }: { of: Record<string, ReactNode> }) {
  return (
    <dl className="fields facts">
      {Object.entries(of).map(([name, value]) =>
        value ? (
          <div key={name}>
            <dt>{name}</dt>
            <dd>{typeof value === "string" ? <Plain>{value}</Plain> : value}</dd>
          </div>
        ) : null,
      )}
    </dl>
  );
}
