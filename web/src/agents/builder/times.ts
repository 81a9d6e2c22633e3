/** The cron lines that a time of day and some days of the week can stand for. */

export const DAYS = ["mon", "tue", "wed", "thu", "fri", "sat", "sun"];

export interface Times {
  hour: number;
  minute: number;
  days: string[];
}

export const cronOf = ({ hour, minute, days }: Times): string =>
  `${minute} ${hour} * * ${days.length === DAYS.length ? "*" : DAYS.filter((day) => days.includes(day)).join(",")}`;

/** Undefined for a line that says anything more. */
export function timesOf(cron: string): Times | undefined {
  const [, minute, hour, weekdays] = /^([0-5]?\d) ([01]?\d|2[0-3]) \* \* (\S*)$/.exec(cron.toLowerCase()) ?? [];
  if (weekdays === undefined) return undefined;
  const named = weekdays.replace("mon-fri", "mon,tue,wed,thu,fri").split(",").filter(Boolean);
  const days = weekdays === "*" ? DAYS : named;
  return days.every((day) => DAYS.includes(day)) ? { hour: Number(hour), minute: Number(minute), days } : undefined;
}
