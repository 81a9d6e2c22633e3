import { Checkbox, Group, NativeSelect, Textarea, TextInput } from "@mantine/core";
import { useDebouncedValue } from "@mantine/hooks";
import { useId, useState } from "react";
import { choicesOf, useLibrary } from "../../library/queries";
import { formOf } from "../../ui/form";
import { NumberField } from "../../ui/NumberField";
import { Plain } from "../../ui/Plain";
import { dateAndTime, labelOf } from "../../values/format";
import { useSchedulePreview } from "../queries";
import { applicable, type Draft } from "./draft";
import type { StepProps } from "./steps";
import { cronOf, DAYS, type Times, timesOf } from "./times";

type Schedule = NonNullable<Draft["schedule"]>;

const KINDS = [
  { value: "", label: "None" },
  { value: "times", label: "At set times" },
  { value: "every", label: "At an interval" },
  { value: "cron", label: "By a cron line" },
];
const WEEKDAY_MORNINGS = "0 7 * * mon-fri";

/** What starts a hosted agent, other than a person. */
export function Triggers({ form: { values, set }, problems }: StepProps) {
  const { schedule, workspaceIds } = values;
  const times = timesOf(schedule?.cron ?? "");
  const [writesCron, setWritesCron] = useState(!times);
  const kind = !schedule ? "" : schedule.everySeconds !== null ? "every" : writesCron || !times ? "cron" : "times";
  const change = (changes: Partial<Schedule>) => set({ schedule: { ...schedule!, ...changes } });

  function choose(chosen: string) {
    const { timeZone } = Intl.DateTimeFormat().resolvedOptions();
    const rest = schedule ?? { timeZone, task: null, workspaceId: workspaceIds[1] ? workspaceIds[0]! : null };
    const cron = ((chosen !== "times" || times) && schedule?.cron) || WEEKDAY_MORNINGS;
    setWritesCron(chosen === "cron");
    set({ schedule: chosen ? { ...rest, cron, everySeconds: chosen === "every" ? 3600 : null } : null });
  }

  return (
    <>
      <NativeSelect
        label="Schedule"
        data={KINDS}
        error={problems.schedule}
        value={kind}
        onChange={({ target }) => choose(target.value)}
      />
      {schedule && (
        <>
          {kind === "times" && <DaysField times={times!} onChange={(to) => change({ cron: cronOf(to) })} />}
          <div className="columns">
            {kind === "times" && <TimeFields times={times!} onChange={(to) => change({ cron: cronOf(to) })} />}
            {kind === "cron" && (
              <TextInput
                label="Cron line"
                placeholder="minute hour day month weekday"
                required
                {...formOf(schedule, change).text("cron")}
              />
            )}
            {schedule.everySeconds === null ? (
              <ZoneField value={schedule.timeZone} onChange={(timeZone) => change({ timeZone })} />
            ) : (
              <NumberField
                label="Minutes between runs"
                defaultValue={schedule.everySeconds / 60}
                onChange={(minutes) => change({ everySeconds: Math.max(Math.round(minutes * 60), 1) })}
              />
            )}
          </div>
          {(kind !== "times" || times!.days.length > 0) && <Preview schedule={applicable(values).schedule!} />}
          <TaskFields schedule={schedule} workspaceIds={workspaceIds} onChange={change} />
        </>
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

interface TimesProps {
  times: Times;
  onChange: (times: Times) => void;
}

function DaysField({ times, onChange }: TimesProps) {
  const none = !times.days.length;
  return (
    <Checkbox.Group
      label="Days"
      error={none && "Tick at least one day."}
      value={times.days}
      onChange={(days) => onChange({ ...times, days })}
    >
      <Group mt={4}>
        {DAYS.map((day) => (
          <Checkbox
            key={day}
            radius="sm"
            value={day}
            label={labelOf(day)}
            required={none}
            data-unfinished={none ? "" : undefined}
          />
        ))}
      </Group>
    </Checkbox.Group>
  );
}

function TimeFields({ times, onChange }: TimesProps) {
  const select = (name: "hour" | "minute", length: number) => (
    <NativeSelect
      label={labelOf(name)}
      data={Array.from({ length }, (_, value) => ({ value: String(value), label: String(value).padStart(2, "0") }))}
      value={String(times[name])}
      onChange={({ target }) => onChange({ ...times, [name]: Number(target.value) })}
    />
  );
  return (
    <Group grow gap="xs" align="start">
      {select("hour", 24)}
      {select("minute", 60)}
    </Group>
  );
}

function ZoneField({ value, onChange }: { value: string; onChange: (zone: string) => void }) {
  const list = useId();
  return (
    <div>
      <TextInput
        label="Time zone"
        placeholder="Such as Europe/Paris"
        required
        list={list}
        value={value}
        onChange={({ target }) => onChange(target.value.trim())}
      />
      <datalist id={list}>
        {Intl.supportedValuesOf("timeZone").map((zone) => (
          <option key={zone} value={zone} />
        ))}
      </datalist>
    </div>
  );
}

function Preview({ schedule: { cron, everySeconds, timeZone } }: { schedule: Schedule }) {
  const [typed] = useDebouncedValue(JSON.stringify({ cron, everySeconds, timeZone }), 300);
  const asked = JSON.parse(typed) as Schedule;
  const { data, error } = useSchedulePreview(asked.timeZone && (asked.cron ?? asked.everySeconds) ? asked : null);
  const next = data?.nextRunAt ? `Next due on ${dateAndTime(data.nextRunAt)}, your time.` : "That time never comes.";
  return (
    <div className="schedule-preview small" role="status" aria-label="When it runs" data-tone={error ? "bad" : "plain"}>
      <Plain>{error ? error.message.replace(/^\w+: /, "") : data ? `${data.inWords}. ${next}` : ""}</Plain>
    </div>
  );
}

interface TaskProps {
  schedule: Schedule;
  workspaceIds: string[];
  onChange: (changes: Partial<Schedule>) => void;
}

function TaskFields({ schedule, workspaceIds, onChange }: TaskProps) {
  const { text } = formOf(schedule, onChange);
  const workspaces = useLibrary("workspaces").data?.filter(({ id }) => workspaceIds.includes(id));
  return (
    <>
      {workspaceIds.length > 1 && (
        <NativeSelect
          label="Workspace of scheduled runs"
          data={[{ value: "", label: "Choose one" }, ...choicesOf(workspaces)]}
          {...text("workspaceId")}
        />
      )}
      <Textarea label="Task of scheduled runs" placeholder="Work on your goal." rows={2} {...text("task")} />
    </>
  );
}
