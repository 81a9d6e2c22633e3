import { Anchor, Button, Skeleton, Stack } from "@mantine/core";
import { CloudOff, Lock, SearchX, TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { hasStatus } from "../api/client";
import { Callout } from "./Callout";
import { Empty } from "./Empty";

interface Props<T> {
  query: { data: T | undefined; error: Error | null; isFetching: boolean; refetch: () => Promise<unknown> };
  /** Completes "Could not load …". */
  what: string;
  children: (data: T) => ReactNode;
}

/** The states that every read shares: loading, refused, failed, and shown though it could not be renewed. */
export function Loaded<T>({ query, what, children }: Props<T>) {
  const { data, error } = query;
  const again = () => void query.refetch();
  if (data !== undefined) {
    return (
      <>
        {/* When nothing answers at all, the banner over every screen says so once. */}
        {error && !hasStatus(error, 0) && (
          <Callout tone="warn" title="This may be incomplete or out of date" text={error.message}>
            <Anchor component="button" size="sm" ta="left" underline="always" onClick={again}>
              Try again
            </Anchor>
          </Callout>
        )}
        {children(data)}
      </>
    );
  }
  if (!error) return <Loading what={what} />;
  if (hasStatus(error, 403)) return <Denied text={error.message} />;
  if (hasStatus(error, 404)) return <Empty icon={SearchX} title="Not found" text={error.message} />;
  return (
    <div role="alert">
      <Empty
        icon={hasStatus(error, 0) ? CloudOff : TriangleAlert}
        title={`Could not load ${what}`}
        text={error.message}
      >
        <Button variant="default" loading={query.isFetching} onClick={again}>
          Try again
        </Button>
      </Empty>
    </div>
  );
}

export const Denied = ({ text }: { text: string }) => <Empty icon={Lock} title="You do not have access" text={text} />;

export function Loading({ what }: { what: string }) {
  return (
    <Stack role="status" aria-label={`Loading ${what}`} p="md" gap="sm">
      {["45%", "90%", "70%"].map((width) => (
        <Skeleton key={width} height={14} width={width} />
      ))}
    </Stack>
  );
}
