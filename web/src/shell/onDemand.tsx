import { Button } from "@mantine/core";
import { CloudOff } from "lucide-react";
import { type ComponentType, lazy, type ReactNode, Suspense, useEffect } from "react";
import { useCaughtUpSince } from "../api/live";
import { Empty } from "../ui/Empty";
import { Loading } from "../ui/Loaded";

/** A page whose code is fetched when it is first opened. `name` is the page's among the module's exports. */
export function onDemand<Name extends string>(
  name: Name,
  load: () => Promise<Record<NoInfer<Name>, ComponentType>>,
): ReactNode {
  const Page = lazy<ComponentType>(async () => {
    try {
      return { default: (await load())[name] };
    } catch {
      const at = performance.now();
      return { default: () => <Unfetched at={at} /> };
    }
  });
  return (
    <Suspense key={name} fallback={<Loading what="the page" />}>
      <Page />
    </Suspense>
  );
}

/** A browser does not fetch a module again once that has failed, and after an upgrade it has another address. */
function Unfetched({ at }: { at: number }) {
  const isBack = useCaughtUpSince(at);
  useEffect(() => {
    if (isBack) location.reload();
  }, [isBack]);
  return (
    <div role="alert">
      <Empty icon={CloudOff} title="Could not load this page" text="Sayso cannot be reached, or has been upgraded.">
        <Button variant="default" onClick={() => location.reload()}>
          Reload
        </Button>
      </Empty>
    </div>
  );
}
