import { Stack } from "@mantine/core";
import { readable } from "../action/messages";
import type { Action } from "../api/types";
import { Attachments } from "../proposal/Attachments";
import { Value } from "../proposal/Value";
import { toolLabel } from "../reads/words";
import { Callout } from "../ui/Callout";
import { Plain } from "../ui/Plain";
import { When } from "../ui/When";

/** What the policy had Sayso look up. It comes from the other system, and not from the agent. */
export function Contexts({ action: { contexts, labels } }: { action: Action }) {
  return contexts.map(({ tool, value, attachments = [], error, takenAt }, index) => (
    <section key={index} role="group" aria-label={`Context from ${tool}`}>
      <h3>
        What Sayso looked up with <Plain>{`“${toolLabel(tool)}”`}</Plain>, <When at={takenAt} />
      </h3>
      {error ? (
        <Callout tone="warn" title="It could not be read" text={readable(error)} />
      ) : (
        <Stack gap="xs">
          {(value !== null || !attachments.length) && (
            <div className="sheet sheet-body context" tabIndex={0}>
              <Value value={value} labels={labels} />
            </div>
          )}
          <Attachments blocks={attachments} />
        </Stack>
      )}
    </section>
  ));
}
