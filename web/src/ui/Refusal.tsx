import { readable } from "../action/messages";
import { ApiError, hasStatus } from "../api/client";
import { useCaughtUpSince } from "../api/live";
import { Callout } from "./Callout";

/** With no answer, it would be a guess to say that nothing was recorded. */
export function refusal(error: Error): { title: string; text: string } {
  if (hasStatus(error, 500)) {
    return {
      title: "Something went wrong in Sayso",
      text: "This may or may not have been recorded. Look at how it stands now.",
    };
  }
  if (!hasStatus(error, 0)) return { title: "That did not go through", text: readable(error.message) };
  return {
    title: "No answer from Sayso",
    text: "This may or may not have been recorded. Once the connection is back you will see which. Nothing is sent again by itself.",
  };
}

/** Why a change did not go through. Nothing is drawn while there is no error. */
export function Refusal({ error }: { error: Error | null }) {
  const isBack = useCaughtUpSince(error instanceof ApiError && error.status === 0 ? error.at : Infinity);
  if (!error) return null;
  if (!isBack) return <Callout tone="bad" urgent {...refusal(error)} />;
  return (
    <Callout
      tone="info"
      title="The connection is back"
      text="What you see is up to date. If your change is not there, make it again."
    />
  );
}
