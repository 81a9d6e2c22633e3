import { Button } from "@mantine/core";

interface Props {
  query: { hasNextPage: boolean; isFetchingNextPage: boolean; fetchNextPage: () => Promise<unknown> };
  children: string;
}

/** Reads a list's next page, if it has one. */
export function More({ query, children }: Props) {
  if (!query.hasNextPage) return null;
  return (
    <Button
      variant="default"
      display="block"
      mx="auto"
      loading={query.isFetchingNextPage}
      onClick={() => void query.fetchNextPage()}
    >
      {children}
    </Button>
  );
}
