/** Runs at most `most` jobs at once, in the order given. A job that was aborted while it waited is never started. */
export function limiter(most: number) {
  const waiting: (() => void)[] = [];
  let running = 0;
  return async <T>(job: () => Promise<T>, signal: AbortSignal): Promise<T> => {
    if (running < most) running++;
    else await new Promise<void>((start) => waiting.push(start));
    try {
      signal.throwIfAborted();
      return await job();
    } finally {
      const next = waiting.shift();
      if (next) next();
      else running--;
    }
  };
}
