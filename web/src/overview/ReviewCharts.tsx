import { Bar, BarChart, CartesianGrid, Tooltip, XAxis, YAxis } from "recharts";
import type { Schemas } from "../api/types";
import { duration, outOf100 } from "../values/format";
import { AXIS, TOOLTIP } from "./chart";
import { periodName } from "./outcomes";

const CHARTS = [
  {
    key: "reviewsPer100Calls",
    name: "Reviews for each 100 calls",
    format: (value: number) => String(outOf100(value / 100)),
  },
  { key: "medianSecondsToDecision", name: "Median time to decision", format: duration },
];

export default function ReviewCharts({ periods, hourly }: { periods: Schemas["Period"][]; hourly: boolean }) {
  const data = periods.map((period) => ({ ...period, period: periodName(period.start, hourly) }));
  return (
    <div className="review-charts">
      {CHARTS.map(({ key, name, format }) => (
        <div key={key}>
          <h3>{name}</h3>
          <BarChart responsive width="100%" height={180} data={data} maxBarSize={32} aria-label={`${name}, over time`}>
            <CartesianGrid vertical={false} stroke="var(--line)" />
            <XAxis dataKey="period" minTickGap={16} {...AXIS} />
            <YAxis allowDecimals={false} width="auto" tickFormatter={format} {...AXIS} />
            <Tooltip formatter={(value) => format(Number(value))} {...TOOLTIP} />
            <Bar dataKey={key} name={name} fill="#4c6ef5" isAnimationActive={false} />
          </BarChart>
        </div>
      ))}
    </div>
  );
}
