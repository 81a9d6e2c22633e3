import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import type { Schemas } from "../api/types";
import { AXIS, TOOLTIP } from "./chart";
import { OUTCOMES, periodName } from "./outcomes";

export default function VolumeChart({ periods, hourly }: { periods: Schemas["Period"][]; hourly: boolean }) {
  const data = periods.map(({ start, volume }) => ({ period: periodName(start, hourly), ...volume }));
  return (
    <BarChart
      responsive
      width="100%"
      height={260}
      data={data}
      maxBarSize={44}
      aria-label="Actions by outcome over time"
    >
      <CartesianGrid vertical={false} stroke="var(--line)" />
      <XAxis dataKey="period" minTickGap={16} {...AXIS} />
      <YAxis allowDecimals={false} width="auto" {...AXIS} />
      <Tooltip {...TOOLTIP} />
      {OUTCOMES.map(({ key, name, colour }) => (
        <Bar key={key} dataKey={key} name={name} fill={colour} stackId="all" isAnimationActive={false} />
      ))}
    </BarChart>
  );
}
