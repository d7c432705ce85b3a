import { Checkbox, Table, UnstyledButton } from "@mantine/core";
import { ArrowDown, ArrowUp } from "lucide-react";
import type { ReactNode } from "react";
import { Nothing } from "./feedback.tsx";
import { t } from "./language.ts";

export type Column<Item> = [heading: string, cell: (item: Item) => ReactNode, sortKey?: string];

export interface Sorting {
  sort?: string;
  order?: string;
  onSort: (sort: string, order: "asc" | "desc") => void;
}

export interface Selection<Item> {
  keys: string[];
  nameOf: (item: Item) => string;
  onChange: (keys: string[]) => void;
}

interface Props<Item> {
  items: Item[];
  keyOf: (item: Item) => string;
  columns: Column<Item>[];
  /** What to say when there are no items. */
  none: string;
  sorting?: Sorting;
  selection?: Selection<Item>;
}

function Heading({ text, sortKey, sorting }: { text: string; sortKey?: string; sorting?: Sorting }): ReactNode {
  if (!sortKey || !sorting) return <Table.Th>{text}</Table.Th>;
  const direction = sorting.sort !== sortKey ? undefined : sorting.order === "desc" ? "descending" : "ascending";
  return (
    <Table.Th aria-sort={direction}>
      <UnstyledButton onClick={() => sorting.onSort(sortKey, direction === "ascending" ? "desc" : "asc")}>
        {text}
        {direction && (direction === "ascending" ? <ArrowUp aria-hidden /> : <ArrowDown aria-hidden />)}
      </UnstyledButton>
    </Table.Th>
  );
}

export function DataTable<Item>({ items, keyOf, columns, none, sorting, selection }: Props<Item>): ReactNode {
  if (items.length === 0) return <Nothing>{none}</Nothing>;
  const selected = new Set(selection?.keys);
  const tick = (label: string, keys: string[]): ReactNode => {
    const count = keys.filter((key) => selected.has(key)).length;
    return (
      <Checkbox
        size="xs"
        aria-label={label}
        checked={count === keys.length}
        indeterminate={count > 0 && count < keys.length}
        onChange={() =>
          selection!.onChange(
            count === keys.length ? [...selected].filter((key) => !keys.includes(key)) : [...selected, ...keys],
          )
        }
      />
    );
  };
  return (
    <Table className="data-table" verticalSpacing={7} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          {selection && <Table.Th w={24}>{tick(t("Select all", "全选"), items.map(keyOf))}</Table.Th>}
          {columns.map(([heading, , sortKey]) => (
            <Heading key={heading} text={heading} sortKey={sortKey} sorting={sorting} />
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {items.map((item) => (
          <Table.Tr key={keyOf(item)}>
            {selection && <Table.Td>{tick(selection.nameOf(item), [keyOf(item)])}</Table.Td>}
            {columns.map(([heading, cell]) => (
              <Table.Td key={heading}>{cell(item)}</Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
