import { NativeSelect } from "@mantine/core";
import type { Standing } from "../action/commands";
import { usePolicy } from "../api/queries";
import type { Action } from "../api/types";
import { Ask } from "../ui/Ask";
import { useForm } from "../ui/form";
import { NumberField } from "../ui/NumberField";
import { Plain } from "../ui/Plain";
import { reveal } from "../values/hidden";

const SPANS = [
  { value: "900", label: "15 minutes" },
  { value: "3600", label: "An hour" },
  { value: "28800", label: "8 hours" },
  { value: "86400", label: "A day" },
  { value: "604800", label: "A week" },
];

interface Props {
  action: Action;
  allow?: (standing: Standing) => Promise<unknown>;
  onClose: () => void;
}

/** A standing approval covers only new calls, so the item that it was asked from is approved with it. */
export function NewStanding({ action: { agent, actionType, subjectId, title }, allow, onClose }: Props) {
  const type = usePolicy().data?.actionTypes.find(({ name }) => name === actionType);
  const subject = type?.hasSubject ? subjectId : null;
  const { values, set, text } = useForm({ seconds: "3600", maxUses: 10, records: "one" });
  async function grant() {
    const { seconds, maxUses, records } = values;
    const covers = { agent, actionType: actionType ?? "", subjectId: records === "one" ? subject : null };
    await allow?.({ ...covers, seconds: Number(seconds), maxUses });
  }
  return (
    <Ask title="Allow more like this" verb="Approve and allow" disabled={!type || !allow} act={grant} onClose={onClose}>
      <Plain>
        {`This approves the item. For a while, ${agent} may then do “${title}” without asking, with any values. The policy's rules and budgets still apply.`}
      </Plain>
      <NativeSelect
        label="On"
        data-autofocus
        data={[
          ...(subject ? [{ value: "one", label: `Only the record ${reveal(subject)}` }] : []),
          { value: "any", label: "Any record" },
        ]}
        {...text("records")}
      />
      <div className="columns">
        <NativeSelect label="For" data={SPANS} {...text("seconds")} />
        <NumberField
          label="At most this many times"
          whole
          defaultValue={values.maxUses}
          onChange={(maxUses) => set({ maxUses })}
        />
      </div>
    </Ask>
  );
}
