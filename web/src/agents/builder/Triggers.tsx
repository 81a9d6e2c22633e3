import { Checkbox, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { choicesOf, useLibrary } from "../../library/queries";
import { formOf } from "../../ui/form";
import { NumberField } from "../../ui/NumberField";
import type { Draft } from "./draft";
import type { StepProps } from "./steps";

type Schedule = NonNullable<Draft["schedule"]>;

const KINDS = [
  { value: "", label: "None" },
  { value: "cron", label: "At set times" },
  { value: "every", label: "At an interval" },
];

/** What starts a hosted agent, other than a person. */
export function Triggers({ form: { values, set }, problems }: StepProps) {
  const { schedule, workspaceIds } = values;

  function choose(kind: string) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const rest = schedule ?? { timeZone, task: null, workspaceId: workspaceIds[1] ? workspaceIds[0]! : null };
    const when = kind === "cron" ? { cron: "0 7 * * mon-fri", everySeconds: null } : { cron: null, everySeconds: 3600 };
    set({ schedule: kind ? { ...rest, ...when } : null });
  }

  return (
    <>
      <NativeSelect
        label="Schedule"
        data={KINDS}
        error={problems.schedule}
        value={!schedule ? "" : schedule.everySeconds === null ? "cron" : "every"}
        onChange={({ target }) => choose(target.value)}
      />
      {schedule && (
        <ScheduleFields
          schedule={schedule}
          workspaceIds={workspaceIds}
          onChange={(changes) => set({ schedule: { ...schedule, ...changes } })}
        />
      )}
      <Checkbox
        radius="sm"
        label="Another system can start it, by webhook"
        description="You create the secret on the agent's page."
        checked={values.webhook}
        onChange={({ target }) => set({ webhook: target.checked })}
      />
    </>
  );
}

interface Props {
  schedule: Schedule;
  workspaceIds: string[];
  onChange: (changes: Partial<Schedule>) => void;
}

function ScheduleFields({ schedule, workspaceIds, onChange }: Props) {
  const { text } = formOf(schedule, onChange);
  const workspaces = useLibrary("workspaces").data?.filter(({ id }) => workspaceIds.includes(id));
  return (
    <>
      <div className="columns">
        {schedule.everySeconds === null ? (
          <>
            <TextInput label="Cron line" description="Minute, hour, day, month, weekday." required {...text("cron")} />
            <TextInput label="Time zone" description="Such as Europe/Paris." required {...text("timeZone")} />
          </>
        ) : (
          <NumberField
            label="Minutes between runs"
            defaultValue={schedule.everySeconds / 60}
            onChange={(minutes) => onChange({ everySeconds: Math.round(minutes * 60) })}
          />
        )}
      </div>
      {(workspaceIds.length > 1 || schedule.workspaceId) && (
        <NativeSelect
          label="Workspace of scheduled runs"
          data={[{ value: "", label: "None" }, ...choicesOf(workspaces)]}
          {...text("workspaceId")}
        />
      )}
      <Textarea label="Task of scheduled runs" placeholder="Work on your goal." rows={2} {...text("task")} />
    </>
  );
}
