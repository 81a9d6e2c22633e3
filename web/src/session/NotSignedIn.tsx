import { Button } from "@mantine/core";
import { Link } from "react-router";
import { Callout } from "../ui/Callout";
import { useSessionQuery } from "./session";

/** Why a token or a link did not work. The browser may have a session all the same, as when a link is opened twice. */
export function NotSignedIn({ title, problem, to }: { title: string; problem: string; to: string }) {
  const { data: session, isPending } = useSessionQuery();
  if (isPending) return null;
  if (!session) return <Callout tone="bad" title={title} urgent text={problem} />;
  return (
    <>
      <Callout tone="info" title="You are already signed in" urgent text={`You can go on as ${session.name}.`}>
        <div className="small">Only if you meant to sign in as someone else: {problem}</div>
      </Callout>
      <Button component={Link} to={to} replace size="md">
        Continue
      </Button>
    </>
  );
}
