import type { Tone } from "../ui/Tag";
import { exactly } from "../values/format";
import type { TrustRecord } from "./queries";

/** Rounded up, so that an error just over its bound never reads as within it. */
export const errorRate = (share: number): string => `${Math.ceil(share * 1000 - 1e-9) / 10}%`;

export function today({ earned, shadow, thresholdInForce: threshold, current }: TrustRecord): [string, Tone] {
  if (!current) return ["Earlier model", "plain"];
  if (earned?.threshold === null) return ["Demoted", "bad"];
  if (threshold === null) return ["Always needs approval", "info"];
  if (shadow.ofAgent || shadow.ofType) return ["Shadow mode", "info"];
  if (earned && !earned.void) return [`Promoted to ${exactly(threshold)}`, "good"];
  return threshold ? [`Runs if ${exactly(threshold)} confident`, "warn"] : ["Runs by itself", "good"];
}
