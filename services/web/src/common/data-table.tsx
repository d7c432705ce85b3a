import { Table } from "@mantine/core";
import type { ReactNode } from "react";
import { Nothing } from "./feedback.tsx";

export type Column<Item> = [heading: string, cell: (item: Item) => ReactNode];

interface Props<Item> {
  items: Item[];
  keyOf: (item: Item) => string;
  columns: Column<Item>[];
  /** What to say when there are no items. */
  none: string;
}

export function DataTable<Item>({ items, keyOf, columns, none }: Props<Item>): ReactNode {
  if (items.length === 0) return <Nothing>{none}</Nothing>;
  return (
    <Table className="data-table" verticalSpacing={7} highlightOnHover>
      <Table.Thead>
        <Table.Tr>
          {columns.map(([heading]) => (
            <Table.Th key={heading}>{heading}</Table.Th>
          ))}
        </Table.Tr>
      </Table.Thead>
      <Table.Tbody>
        {items.map((item) => (
          <Table.Tr key={keyOf(item)}>
            {columns.map(([heading, cell]) => (
              <Table.Td key={heading}>{cell(item)}</Table.Td>
            ))}
          </Table.Tr>
        ))}
      </Table.Tbody>
    </Table>
  );
}
