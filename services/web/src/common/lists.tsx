import { Button } from "@mantine/core";
import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { type Column, DataTable } from "./data-table.tsx";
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
}

export const SEARCH_DELAY_MS = 250;
export const BUSY_POLL_MS = 1500;
const IDLE_POLL_MS = 20_000;

export function PagedTable<Item extends { id: string }>({
  name,
  fetchPage,
  columns,
  none,
  isBusy,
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
  return (
    <>
      <DataTable
        items={query.data.pages.flatMap(({ items }) => items)}
        keyOf={({ id }) => id}
        columns={columns}
        none={none}
      />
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
