/** Dates and times as a person types them, named as JSON Schema's formats are. */

export function isDate(text: string): boolean {
  // A day that its month lacks is parsed as one of the next month.
  return /^\d{4}-\d\d-\d\d$/.test(text) && new Date(`${text}T00:00Z`).toJSON()?.slice(0, 10) === text;
}

const isTime = (text: string) =>
  /^([01]\d|2[0-3]):[0-5]\d(:[0-5]\d(\.\d+)?)?(Z|[-+]([01]\d|2[0-3]):[0-5]\d)?$/i.test(text);

export interface Format {
  fits: (text: string) => boolean;
  problem: string;
}

export const DATE: Format = { fits: isDate, problem: "Enter a date that exists, written like 2030-02-28." };

export const FORMATS: Record<string, Format> = {
  date: DATE,
  time: { fits: isTime, problem: "Enter a time, written like 14:30:00Z." },
  "date-time": {
    fits: (text) => isDate(text.slice(0, 10)) && /[T ]/i.test(text.charAt(10)) && isTime(text.slice(11)),
    problem: "Enter a date that exists and a time, written like 2030-02-28T14:30:00Z.",
  },
};
