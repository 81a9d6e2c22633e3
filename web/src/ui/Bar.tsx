import { percent } from "../values/format";
import type { Tone } from "./Tag";

/** A share from 0 to 1. Screen readers skip it, so give the figure in words beside it. */
export function Bar({ share, tone }: { share: number; tone?: Tone }) {
  return (
    <div className="bar" data-tone={tone} aria-hidden>
      <div style={{ width: percent(share) }} />
    </div>
  );
}
