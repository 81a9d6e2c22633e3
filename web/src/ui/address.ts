import { useLocation, useNavigate } from "react-router";

/** Filters live in the address, so that a view can be shared, reloaded and gone back to. */
export function useAddress() {
  const navigate = useNavigate();
  const { search } = useLocation();
  const params = new URLSearchParams(search);
  return {
    search,
    get: (name: string) => params.get(name)?.trim() || undefined,
    /** A value that is not one of the choices counts as none. */
    choice: <T extends string>(name: string, choices: readonly T[]) => choices.find((one) => one === params.get(name)),
    set(changes: Record<string, string | undefined>, pathname = location.pathname) {
      // Not `search`: a change that waited for typing to pause must not undo one made meanwhile.
      const next = new URLSearchParams(location.search);
      for (const [name, value] of Object.entries(changes)) {
        if (value) next.set(name, value);
        else next.delete(name);
      }
      void navigate({ pathname, search: next.toString() }, { replace: true });
    },
  };
}
