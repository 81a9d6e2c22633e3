import { useDraft } from "../ui/drafts";

/** The fields of a form that have been changed and not saved yet. They outlast a reload and a closed dialog. */
export function useKept<T extends object>(name: string) {
  const [text, write] = useDraft(`form ${name}`);
  const keep = (values: Partial<T>) => write(Object.keys(values).length ? JSON.stringify(values) : "");
  return [JSON.parse(text || "{}") as Partial<T>, keep] as const;
}
