import { Button } from "@mantine/core";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Column, DataTable, type Selection, type Sorting } from "./data-table.tsx";
import { Fault, Waiting } from "./feedback.tsx";
import { t } from "./language.ts";

interface Props<Item> {
  /** Names the list and its filters. */
  name: unknown[];
  fetchPage: (cursor: string | undefined) => Promise<{ items: Item[]; next_cursor: string | null }>;
  columns: Column<Item>[];
  none: string;
  /** Whether an item is still changing, so that the list is to be fetched again soon. */
  isBusy?: (item: Item) => boolean;
  sorting?: Sorting;
  selection?: Selection<Item>;
  /** Draws what stands above the table, from the items fetched so far. */
  above?: (items: Item[]) => ReactNode;
}

export const SEARCH_DELAY_MS = 250;
export const BUSY_POLL_MS = 1500;
export const IDLE_POLL_MS = 20_000;

export function PagedTable<Item extends { id: string }>({
  name,
  fetchPage,
  isBusy,
  above,
  ...table
}: Props<Item>): ReactNode {
  const query = useInfiniteQuery({
    queryKey: name,
    queryFn: ({ pageParam }) => fetchPage(pageParam),
    initialPageParam: undefined as string | undefined,
    getNextPageParam: (page) => page.next_cursor ?? undefined,
    placeholderData: keepPreviousData,
    refetchInterval: ({ state }) =>
      isBusy && state.data?.pages.some(({ items }) => items.some(isBusy)) ? BUSY_POLL_MS : IDLE_POLL_MS,
  });
  if (!query.data) return query.error ? <Fault error={query.error} retry={query.refetch} /> : <Waiting />;
  const items = query.data.pages.flatMap((page) => page.items);
  return (
    <>
      {above?.(items)}
      <div className="wide">
        <DataTable {...table} items={items} keyOf={({ id }) => id} />
      </div>
      {query.hasNextPage && (
        <Button
          variant="subtle"
          fullWidth
          loading={query.isFetchingNextPage}
          onClick={() => void query.fetchNextPage()}
        >
          {t("Show more", "显示更多")}
        </Button>
      )}
    </>
  );
}
