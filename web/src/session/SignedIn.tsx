import { Navigate, useLocation } from "react-router";
import { Shell } from "../shell/Shell";
import { Loaded } from "../ui/Loaded";
import { SessionContext, useSessionQuery } from "./session";

export function SignedIn() {
  const query = useSessionQuery();
  const { pathname, search } = useLocation();
  if (query.data === null) return <Navigate to="/sign-in" replace state={{ from: pathname + search }} />;
  if (query.data === undefined) {
    return (
      <main className="alone">
        <Loaded query={query} what="the dashboard">
          {() => null}
        </Loaded>
      </main>
    );
  }
  return (
    <SessionContext value={query.data}>
      <Shell />
    </SessionContext>
  );
}
