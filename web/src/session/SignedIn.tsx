import { CloseButton } from "@mantine/core";
import { UserRound } from "lucide-react";
import { useState } from "react";
import { Navigate, useLocation } from "react-router";
import type { Session } from "../api/types";
import { Shell } from "../shell/Shell";
import { Loaded } from "../ui/Loaded";
import { Plain } from "../ui/Plain";
import { personOf, SessionContext, useSessionQuery } from "./session";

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
  return <As session={query.data} />;
}

/** When another person signs in, nothing that the last one opened, ticked or typed is left on the screen. */
function As({ session }: { session: Session }) {
  const person = personOf(session);
  const [expected, setExpected] = useState(person);
  return (
    <SessionContext value={session}>
      <Shell key={person}>
        {person !== expected && (
          <div className="banner" role="alert" data-tone="warn">
            <UserRound size={16} />
            <span className="stop-words">
              <Plain>{`You are now signed in as ${session.name}, after a sign-in in another window.`}</Plain>
            </span>
            <CloseButton size="sm" aria-label="Hide" onClick={() => setExpected(person)} />
          </div>
        )}
      </Shell>
    </SessionContext>
  );
}
