import { Table } from "@mantine/core";
import { useState } from "react";
import { CartesianGrid, ErrorBar, ReferenceDot, ReferenceLine, Scatter, ScatterChart, XAxis, YAxis } from "recharts";
import { Panel } from "../ui/Page";
import { Tag } from "../ui/Tag";
import { count, exactly, percent, plural } from "../values/format";
import type { TrustRecord } from "./queries";
import { errorRate } from "./words";

const TEXT = { fill: "var(--faint)", fontSize: 12 };
const AXIS = { type: "number", tickLine: false, axisLine: false, tick: TEXT, tickFormatter: exactly } as const;
const CHART = { responsive: true, width: "100%", height: 270, margin: { top: 12, right: 20, bottom: 16 } } as const;
const GUIDE = { stroke: "var(--faint)", strokeDasharray: "4 4" };
const below = (value: string) => ({ value, position: "insideBottom", offset: -10, ...TEXT }) as const;
const beside = (value: string) =>
  ({ value, angle: -90, position: "insideLeft", textAnchor: "middle", ...TEXT }) as const;

export default function Charts({ record }: { record: TrustRecord }) {
  return (
    <div className="trust-pair">
      <TradeOff record={record} />
      <Reliability bands={record.diagram} />
    </div>
  );
}

function TradeOff({ record }: { record: TrustRecord }) {
  const { curve, maxError, calls, thresholdInForce } = record;
  // The threshold is kept, not its place, since new verdicts add points.
  const [chosen, choose] = useState<number>();
  const at = (threshold: number) => curve.findLast((point) => point.threshold >= threshold);
  const point = at(chosen ?? record.threshold ?? thresholdInForce ?? 1) ?? curve[0]!;
  const place = curve.length - 1 - curve.indexOf(point);

  const today = thresholdInForce === null ? 0 : (at(thresholdInForce)?.automated ?? 0) * (1 - record.spotCheck);
  const spotCheck = point.threshold === thresholdInForce ? record.spotCheck : record.spotCheckIfPromoted;
  const saved = Math.round((point.automated * (1 - spotCheck) - today) * calls);
  const known = curve.filter(({ error }) => error !== null);
  return (
    <Panel title="Reviews saved against error" about="Each dot is a threshold. The evidence supports the green ones.">
      <ScatterChart {...CHART} accessibilityLayer={false} role="img" title="Error against the share that runs alone">
        <CartesianGrid stroke="var(--line)" />
        <XAxis dataKey="automated" domain={[0, 1]} label={below("Calls that run alone")} {...AXIS} />
        <YAxis dataKey="error" domain={[0, "auto"]} label={beside("Wrong, of those")} {...AXIS} />
        <ReferenceLine
          y={maxError}
          ifOverflow="extendDomain"
          label={{ value: `At most ${exactly(maxError)}`, position: "insideTopLeft", ...TEXT }}
          {...GUIDE}
        />
        <Scatter data={known} line={{ stroke: "var(--control-line)" }} fill="var(--faint)" isAnimationActive={false} />
        <Scatter data={known.filter(({ supported }) => supported)} fill="#2f9e44" isAnimationActive={false} />
        {point.error !== null && (
          <ReferenceDot x={point.automated} y={point.error} r={9} fill="none" stroke="var(--accent)" strokeWidth={2} />
        )}
      </ScatterChart>
      <label className="threshold">
        Threshold
        <input
          type="range"
          max={curve.length - 1}
          value={place}
          aria-valuetext={exactly(point.threshold)}
          onChange={({ target }) => choose(curve[curve.length - 1 - target.valueAsNumber]!.threshold)}
        />
      </label>
      <div className="small" role="status" aria-label="At this threshold">
        At <b>{exactly(point.threshold)}</b>, {percent(point.automated)} of calls run alone, which is{" "}
        <b>{saved ? plural(Math.abs(saved), saved < 0 ? "more review" : "fewer review") : "no more reviews"}</b> than
        today.{" "}
        {point.error === null ? "Their error is not known." : `About ${errorRate(point.error)} of them are wrong.`}{" "}
        {point.supported ? <Tag tone="good">Supported</Tag> : <Tag>Not supported</Tag>}
      </div>
    </Panel>
  );
}

function Reliability({ bands }: { bands: TrustRecord["diagram"] }) {
  const least = Math.floor(Math.min(0.5, ...bands.flatMap(({ claimed, low }) => [claimed, low])) * 5) / 5;
  const ticks = [0, 0.2, 0.4, 0.6, 0.8, 1].filter((tick) => tick >= least);
  const data = bands.map((band) => ({ ...band, spread: [band.approved - band.low, band.high - band.approved] }));
  const diagonal = [
    { x: least, y: least },
    { x: 1, y: 1 },
  ] as const;
  return (
    <Panel title="Claimed confidence against approval" about="Below the dashed line, it claims more than it achieves.">
      <ScatterChart {...CHART} accessibilityLayer={false} role="img" title="Reliability diagram">
        <CartesianGrid stroke="var(--line)" />
        <XAxis dataKey="claimed" domain={[least, 1]} ticks={ticks} label={below("Claimed confidence")} {...AXIS} />
        <YAxis dataKey="approved" domain={[least, 1]} ticks={ticks} label={beside("Approved unchanged")} {...AXIS} />
        <ReferenceLine segment={diagonal} {...GUIDE} />
        <Scatter data={data} fill="var(--accent)" isAnimationActive={false}>
          <ErrorBar dataKey="spread" direction="y" stroke="var(--accent)" isAnimationActive={false} />
        </Scatter>
      </ScatterChart>
      <details>
        <summary>The figures, with 95% intervals</summary>
        <Table>
          <Table.Thead>
            <Table.Tr>
              {["Claimed", "Verdicts", "Approved"].map((heading) => (
                <Table.Th key={heading}>{heading}</Table.Th>
              ))}
            </Table.Tr>
          </Table.Thead>
          <Table.Tbody>
            {bands.map(({ claimed, verdicts, approved, low, high }) => (
              <Table.Tr key={claimed}>
                <Table.Td>{percent(claimed)}</Table.Td>
                <Table.Td>{count(verdicts)}</Table.Td>
                <Table.Td>{`${percent(approved)} (${percent(low)} to ${percent(high)})`}</Table.Td>
              </Table.Tr>
            ))}
          </Table.Tbody>
        </Table>
      </details>
    </Panel>
  );
}
