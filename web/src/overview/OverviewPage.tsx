import { NativeSelect } from "@mantine/core";
import { ChartColumn } from "lucide-react";
import { lazy, Suspense } from "react";
import { Link } from "react-router";
import { useOverview } from "../api/queries";
import type { Schemas } from "../api/types";
import { useSuggestions } from "../trust/queries";
import { useAddress } from "../ui/address";
import { Empty } from "../ui/Empty";
import { Figure } from "../ui/Figure";
import { Loaded, Loading } from "../ui/Loaded";
import { Page, Panel } from "../ui/Page";
import { count, duration, outOf100, percent, plural } from "../values/format";
import { Attention } from "./Attention";
import { OUTCOMES } from "./outcomes";
import "./overview.css";

const VolumeChart = lazy(() => import("./VolumeChart"));
const ReviewCharts = lazy(() => import("./ReviewCharts"));

const SPANS = [
  { value: "1", label: "Last 24 hours" },
  { value: "7", label: "Last 7 days" },
  { value: "30", label: "Last 30 days" },
  { value: "90", label: "Last 90 days" },
];

export function OverviewPage() {
  const address = useAddress();
  const days =
    address.choice(
      "days",
      SPANS.map((span) => span.value),
    ) ?? "7";
  const span = (
    <NativeSelect
      aria-label="Period"
      data={SPANS}
      value={days}
      onChange={({ target }) => address.set({ days: target.value })}
    />
  );
  return (
    <Page title="Overview" about="How much your agents do, and how much of it needs you." controls={span}>
      <Loaded query={useOverview(Number(days))} what="the overview">
        {(overview) => <Figures overview={overview} hourly={days === "1"} />}
      </Loaded>
    </Page>
  );
}

function Figures({ overview, hourly }: { overview: Schemas["Overview"]; hourly: boolean }) {
  const { total, automaticShare: share, medianSecondsToDecision: median, p90SecondsToDecision: slow } = overview;
  const all = OUTCOMES.reduce((sum, { key }) => sum + total[key], 0);
  const calls = plural(all - total.delivered, "call");
  const asked = overview.reviewsPer100Calls;
  const reviews = overview.periods.reduce((sum, period) => sum + period.reviews, 0);
  const suggested = useSuggestions().data?.items.length;
  return (
    <>
      <div className="figures small-figures">
        <Figure name="Actions" value={count(all)} about={`${calls} and ${plural(total.delivered, "brief")}`} />
        <Figure
          name="Ran by itself"
          value={share === null ? null : percent(share)}
          about={share === null ? "No calls in this period" : `${count(total.automatic)} of ${calls}`}
        />
        <Figure
          name="Reviews for each 100 calls"
          value={asked === null ? null : count(outOf100(asked / 100))}
          about={asked === null ? "No calls in this period" : `${count(reviews)} of ${calls} went to a person`}
        />
        <Figure
          name="Failed"
          value={count(overview.failed)}
          about={`${count(overview.failedAutomatic)} automatic, ${count(overview.failed - overview.failedAutomatic)} after approval`}
        />
        <Figure
          name="Time to decision"
          value={median === null ? null : duration(median)}
          about={
            slow === null
              ? "No decisions in this period"
              : `Median of ${plural(overview.decisions, "decision")}. 90th percentile: ${duration(slow)}`
          }
        />
      </div>
      <Attention attention={overview.attention} />
      <Panel title="Actions by outcome" about="By when they were proposed, and how they stand now.">
        {all ? (
          <div className="volume">
            <Suspense fallback={<Loading what="the chart" />}>
              <VolumeChart periods={overview.periods} hourly={hourly} />
            </Suspense>
            <ul className="legend" aria-label="Totals">
              {OUTCOMES.map(({ key, name, colour }) => (
                <li key={key}>
                  <span style={{ background: colour }} />
                  {name} <b>{count(total[key])}</b>
                </li>
              ))}
            </ul>
          </div>
        ) : (
          <Empty
            icon={ChartColumn}
            title="No actions in this period"
            text="The chart appears once an agent has done something."
          />
        )}
      </Panel>
      {reviews > 0 && (
        <Panel
          title="How often people are asked"
          about="By when the calls were proposed."
          controls={!!suggested && <Link to="/trust">See {plural(suggested, "suggestion")} for asking less</Link>}
        >
          <Suspense fallback={<Loading what="the charts" />}>
            <ReviewCharts periods={overview.periods} hourly={hourly} />
          </Suspense>
        </Panel>
      )}
    </>
  );
}
