import { own } from "./json";
import { isDate } from "./moments";

const UNITS = [
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
  ["second", 1],
] as const;

/** The words of the dashboard are English, so its figures are too. Dates follow the reader's own habit. */
export function duration(seconds: number): string {
  if (seconds < 1) return "under a second";
  const [unit, size] = UNITS.find(([, size]) => seconds >= size * 1.5) ?? UNITS[3];
  return plural(Math.round(seconds / size), unit);
}

export function relative(moment: string, now: number): string {
  const seconds = (Date.parse(moment) - now) / 1000;
  if (Math.abs(seconds) < 60) return seconds > 5 ? "within a minute" : "just now";
  const span = Math.abs(seconds) < 90 ? "1 minute" : duration(Math.abs(seconds));
  return seconds > 0 ? `in ${span}` : `${span} ago`;
}

const DATE_AND_TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });

export const TIME_ZONE = DATE_AND_TIME.resolvedOptions().timeZone;

export const dateAndTime = (moment: string): string => DATE_AND_TIME.format(new Date(moment));

export const count = (value: number): string => value.toLocaleString("en");

export const plural = (value: number, noun: string): string => `${count(value)} ${noun}${value === 1 ? "" : "s"}`;

/** To one decimal. Rounding never makes a few into none, or nearly all into all. */
export function outOf100(share: number): number {
  const rounded = Math.round(share * 1000) / 10;
  return share > 0 && share < 1 ? Math.min(Math.max(rounded, 0.1), 99.9) : rounded;
}

/** For a share. A confidence goes in `exactly`, or 0.94999 would read as the 95% that it missed. */
export const percent = (share: number): string => `${outOf100(share)}%`;

/** A threshold or a bound, in full: 99.95% is not 99.9%. */
export const exactly = (share: number): string => `${Number((share * 100).toFixed(4))}%`;

export function labelOf(name: string, labels: Record<string, string> = {}): string {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, "$1 $2")
    .replace(/([A-Z])([A-Z][a-z]{2})/g, "$1 $2")
    .replace(/[_-]+/g, " ")
    .trim()
    .toLowerCase();
  return own(labels, name) ?? (words.charAt(0).toUpperCase() + words.slice(1) || JSON.stringify(name));
}

/** A model's turn can cost a fraction of a cent, which must not read as nothing. */
export const dollars = (amount: number): string =>
  amount.toLocaleString("en", {
    style: "currency",
    currency: "USD",
    ...(amount > 0 && amount < 0.1 && { maximumSignificantDigits: 2 }),
  });

/** Midnight where the reader is, `later` days after a date. A year that is still being typed is no filter yet. */
export function midnight(date: string | undefined, later: number): string | undefined {
  if (!date || !isDate(date)) return undefined;
  const moment = new Date(`${date}T00:00`);
  moment.setDate(moment.getDate() + later);
  return moment.getFullYear() > 1970 && moment.getFullYear() < 8999 ? moment.toISOString() : undefined;
}
