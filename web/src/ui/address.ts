import { useLocation, useNavigate } from "react-router";
import { ROOT } from "../api/root";

/** Filters live in the address, so that a view can be shared, reloaded and gone back to. */
export function useAddress() {
  const navigate = useNavigate();
  const { search } = useLocation();
  const params = new URLSearchParams(search);
  const get = (name: string) => params.get(name)?.trim() || undefined;

  function set(changes: Record<string, string | undefined>, pathname = location.pathname.slice(ROOT.length)) {
    // Not `search`: a change that waited for typing to pause must not undo one made meanwhile.
    const next = new URLSearchParams(location.search);
    for (const [name, value] of Object.entries(changes)) {
      if (value) next.set(name, value);
      else next.delete(name);
    }
    void navigate({ pathname, search: next.toString() }, { replace: true });
  }

  return {
    search,
    get,
    set,
    /** A value that is not one of the choices counts as none. */
    choice: <T extends string>(name: string, choices: readonly T[]) => choices.find((one) => one === params.get(name)),
    clear: (names: string[], pathname?: string) => set(Object.fromEntries(names.map((name) => [name, ""])), pathname),
    /** The props that tie a `FilterInput`, or another control that reports its value, to a filter. */
    field: (name: string, pathname?: string) => ({
      value: get(name) ?? "",
      onChange: (value: string) => set({ [name]: value }, pathname),
    }),
    /** The same for a `NativeSelect`. */
    select: (name: string, pathname?: string) => ({
      value: get(name) ?? "",
      onChange: (event: { target: { value: string } }) => set({ [name]: event.target.value }, pathname),
    }),
  };
}
