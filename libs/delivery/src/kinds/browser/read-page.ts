// Finding things on a page as a person does, by their labels, and reading what they show.
import type { Scalar } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import { sameValue } from "@formwright/forms/compare";
import type { Locator, Page } from "playwright-core";
import type { Cell, Parcel } from "../../parcel.ts";
import { type JsonObject, valueAt } from "../../paths.ts";

/** As much of the DOM as is used here. */
interface Node {
  tagName: string;
  type?: string;
  value?: string;
  checked?: boolean;
  href?: string;
  innerText: string;
  labels?: ArrayLike<Node>;
  selectedOptions?: ArrayLike<{ label: string }>;
  parentElement: { rowIndex?: number };
  matches(selector: string): boolean;
  querySelector(selector: string): Node | null;
}

export interface Shown {
  /** A select shows both its label and its value. */
  texts: string[];
  href: string | undefined;
  row: number | undefined;
}

/** Runs in the page. */
function describe(nodes: Node[]): Shown[] {
  const CONTROL = 'input:not([type="hidden"], [type="radio"], [type="button"]), select, textarea, input:checked';
  return nodes.map((node) => {
    const control = node.matches(CONTROL) ? node : node.querySelector(CONTROL);
    const named =
      control?.selectedOptions?.[0]?.label ?? (control?.type === "radio" ? control.labels?.[0]?.innerText : undefined);
    const bare = node.querySelector('[type="radio"]') ? "" : node.innerText;
    const texts =
      control?.type === "checkbox" ? [String(control.checked)] : [named ?? [], control?.value ?? bare].flat();
    return {
      texts: texts.map((text) => text.trim()),
      href: node.querySelector("a[href]")?.href,
      row: node.parentElement.rowIndex,
    };
  });
}

/** The whole label, but for the colon or the star of a required field. */
export const named = (label: string): RegExp =>
  new RegExp(`^[\\s*]*${label.trim().replace(/[\\^$.*+?()[\]{}|/]/g, "\\$&")}[\\s:：*]*$`, "i");

export const buttonNamed = (page: Page, label: string): Locator =>
  page
    .getByRole("button", { name: named(label) })
    .or(page.getByRole("link", { name: named(label) }))
    .first();

/** A table with a header is a list, and its cells are no field's. */
const OUTSIDE_LISTS = ":not(table:has(> thead) *)";

export function controlNamed(page: Page, label: string): Locator {
  const name = named(label);
  const controls = page.getByLabel(name).or(page.getByRole("combobox", { name })).or(page.getByRole("group", { name }));
  return controls.and(page.locator(OUTSIDE_LISTS)).filter({ visible: true });
}

export function tableNamed(page: Page, label: string): Locator {
  const name = named(label);
  return page
    .getByRole("table", { name })
    .or(page.getByRole("group", { name }).or(page.getByRole("region", { name })).getByRole("table"));
}

export interface Grid {
  /** The place of the column that has this header, or -1. */
  columnOf(label: string): number;
  /** Without rows that span columns, such as "Loading…" or a total. */
  rows: Shown[][];
}

export async function gridOf(table: Locator): Promise<Grid> {
  const cells = await table.locator(":scope > :not(tfoot) > tr > *").evaluateAll(describe);
  const [headers = [], ...rows] = Map.groupBy(cells, ({ row }) => row).values();
  return {
    columnOf: (label) => headers.findIndex(({ texts }) => named(label).test(texts[0]!)),
    rows: rows.filter((row) => row.length >= headers.length),
  };
}

const NOTHING = /^[-–—/]$/;

/** Of the ways in which a place shows its value, the one that was sent, if it is among them. */
function reading({ field, path }: Cell, sent: unknown, { texts }: Shown): Scalar {
  const expected = (valueAt(sent, path) ?? null) as Scalar;
  if (expected === null && (NOTHING.test(texts[0]!) || (field.type === "boolean" && texts[0] === "false"))) return null;
  return texts.find((text) => sameValue(field, text, expected)) ?? texts[0]!;
}

export function recordOfRow(grid: Grid, row: Shown[], cells: Cell[], sent: unknown): JsonObject {
  const shown = cells.filter(({ path }) => grid.columnOf(path[0]!) >= 0);
  return Object.fromEntries(
    shown.map((cell) => [cell.path[0], reading(cell, sent, row[grid.columnOf(cell.path[0]!)]!)]),
  );
}

export const cellsWithKey = ({ cells, keyPath }: Parcel): Cell[] =>
  keyPath
    ? [{ path: keyPath, field: { key: "idempotency_key", label: "", type: "text" }, optional: true }, ...cells]
    : cells;

async function shownAt(page: Page, label: string): Promise<Shown | undefined> {
  const terms = page.locator(`:is(dt, th, td)${OUTSIDE_LISTS}`).filter({ hasText: named(label) });
  const [control] = await controlNamed(page, label).evaluateAll(describe);
  return (
    control ?? (await terms.locator("xpath=following-sibling::*[1][self::dd or self::td]").evaluateAll(describe))[0]
  );
}

/** The page's values in the shape of the parcel's body, from a form or from a page that only shows them. */
export async function readRecord(page: Page, parcel: Parcel): Promise<JsonObject> {
  const record: JsonObject = {};
  for (const cell of cellsWithKey(parcel)) {
    const shown = await shownAt(page, cell.path[0]!);
    if (shown) record[cell.path[0]!] = reading(cell, parcel.body, shown);
    else if (!cell.optional && valueAt(parcel.body, cell.path) !== null)
      throw new CodedError("label_not_found", `The page shows no "${cell.path[0]}".`);
  }
  for (const { path, columns } of parcel.tables) {
    const [grid, sent] = [await gridOf(tableNamed(page, path[0]!)), valueAt(parcel.body, path) as unknown[]];
    const rows = grid.rows.map((row, at) => recordOfRow(grid, row, columns, sent[at]));
    // Forms often keep a spare row.
    record[path[0]!] = rows.filter((row, at) => at < sent.length || Object.values(row).some(Boolean));
  }
  return record;
}
