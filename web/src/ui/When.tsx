import { useEffect, useState } from "react";
import { dateAndTime, relative } from "../values/format";

export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}

export function When({ at }: { at: string }) {
  return (
    <time dateTime={at} title={dateAndTime(at)}>
      {relative(at, useNow(5000))}
    </time>
  );
}
