import type { Scalar } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { Locator } from "playwright-core";
import type { Parcel, Table } from "../../parcel.ts";
import { valueAt } from "../../paths.ts";
import { buttonNamed, cellsWithKey, controlNamed, gridOf, named, tableNamed } from "./read-page.ts";
import type { Tab } from "./tab.ts";

const CONTROLS = 'input:not([type="hidden"], [type="button"]), select, textarea, [role="combobox"]';

/** Playwright's own messages quote the value, so they go no further than the cause. */
export const orElse = <T>(work: Promise<T>, code: string, message: string): Promise<T> =>
  work.catch((cause: unknown) =>
    Promise.reject(cause instanceof CodedError ? cause : new CodedError(code, message, { cause })),
  );

/** Returns whether a choice was made, on which other fields may depend. */
async function enter(control: Locator, value: Scalar): Promise<boolean> {
  const text = String(value ?? "");
  const is = async (selector: string): Promise<boolean> =>
    (await control.and(control.page().locator(selector)).count()) > 0;
  if (await is("select")) await control.selectOption(text);
  else if (await is('[type="checkbox"]')) await control.setChecked(text === "true");
  else if (await is('fieldset, [role="radiogroup"]')) {
    if (text) await control.getByRole("radio", { name: named(text) }).check();
  } else if (text && (await is('[role="combobox"]'))) {
    await ((await is("input:not([readonly])")) ? control.fill(text) : control.click());
    await control
      .page()
      .getByRole("option", { name: named(text) })
      .first()
      .click();
  } else {
    // A total that the page works out is not typed; the check that follows compares it.
    if (await is("[readonly], output")) return false;
    await control.fill(text);
    await control.blur();
    return false;
  }
  return true;
}

export async function fillControl(tab: Tab, control: Locator, label: string, value: Scalar): Promise<void> {
  // A field that depends on another may be missing or locked, which is right if it is to stay empty.
  if (value === null && !((await control.count()) === 1 && (await control.isEnabled()))) return;
  await orElse(control.first().waitFor(), "label_not_found", `The page has no field "${label}".`);
  if ((await control.count()) > 1) throw new CodedError("label_ambiguous", `The page has several fields "${label}".`);
  if (
    await orElse(
      enter(control, value),
      "cannot_fill",
      `The field "${label}" does not take the value, or has no such option.`,
    )
  )
    await tab.settle();
}

async function fillTable(
  tab: Tab,
  { path: [name = ""], columns }: Table,
  rows: unknown[],
  addRow: string | undefined,
): Promise<void> {
  const table = tableNamed(tab.page, name);
  const missing = (what: string): CodedError =>
    new CodedError("label_not_found", `The table "${name}" has no ${what}.`);
  for (const [at, row] of rows.entries()) {
    if ((await gridOf(table)).rows.length <= at && addRow) {
      await orElse(buttonNamed(tab.page, addRow).click(), "label_not_found", `The page has no button "${addRow}".`);
      if ((await gridOf(table)).rows.length <= at) await tab.settle();
    }
    const grid = await gridOf(table);
    if (grid.rows.length <= at) throw missing(`row ${at + 1}`);
    const cells = table.locator(":scope > * > tr").nth(grid.rows[at]![0]!.row!).locator(":scope > *");
    for (const { path } of columns) {
      const column = grid.columnOf(path[0]!);
      if (column < 0) throw missing(`column "${path[0]}"`);
      const control = cells.nth(column).locator(CONTROLS);
      if ((await control.count()) > 0) await fillControl(tab, control.first(), path[0]!, valueAt(row, path) as Scalar);
    }
  }
}

/** In the mapping's order, so that a field comes after the one that it depends on. */
export async function fillForm(tab: Tab, parcel: Parcel, addRow: Record<string, string> = {}): Promise<void> {
  for (const { path } of cellsWithKey(parcel))
    await fillControl(tab, controlNamed(tab.page, path[0]!), path[0]!, valueAt(parcel.body, path) as Scalar);
  for (const table of parcel.tables)
    await fillTable(
      tab,
      table,
      valueAt(parcel.body, table.path) as unknown[],
      valueAt(addRow, table.path) as string | undefined,
    );
  await tab.settle();
}
