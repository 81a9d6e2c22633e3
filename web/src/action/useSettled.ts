import { useEffect, useState } from "react";

/** Longer than the gap in a double press, and shorter than anyone needs to read a card. */
const SETTLE_MS = 600;

/** False for a moment each time `shown` changes, so that a press meant for what was there before does nothing. */
export function useSettled(shown: string): boolean {
  const [settled, setSettled] = useState<string>();
  useEffect(() => {
    const timer = setTimeout(() => setSettled(shown), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [shown]);
  return settled === shown;
}
