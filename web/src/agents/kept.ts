import { useState } from "react";
import { useSession } from "../session/session";

/** What is typed and not saved yet. It outlasts a reload and a closed dialog, in this tab and for this person. */
export function useKept<T extends object>(name: string) {
  const { tenant, name: person } = useSession();
  const key = JSON.stringify(["unsaved", tenant, person, name]);
  const [kept, setKept] = useState(() => JSON.parse(sessionStorage.getItem(key) ?? "{}") as Partial<T>);
  function keep(values: Partial<T>) {
    if (Object.keys(values).length) sessionStorage.setItem(key, JSON.stringify(values));
    else sessionStorage.removeItem(key);
    setKept(values);
  }
  return [kept, keep] as const;
}
