// Reads a list that loads as it is scrolled or paged. If any part of it fails to load, it is not a shorter list.
import { CodedError } from "@formwright/contracts/failure";
import type { Parcel } from "../../parcel.ts";
import { valueAt } from "../../paths.ts";
import type { Found } from "../kind.ts";
import { fillUrl, KEY, textOf } from "../template.ts";
import type { BrowserTarget } from "./definition.ts";
import { buttonNamed, cellsWithKey, gridOf, recordOfRow, tableNamed } from "./read-page.ts";
import type { Tab } from "./tab.ts";

const MOST_ROUNDS = 1000;

const unreadable = (why: string): CodedError => new CodedError("list_unreadable", why);

export async function readList(tab: Tab, find: BrowserTarget["find"], parcel: Parcel): Promise<Found[]> {
  const { page } = tab;
  await tab.open(fillUrl(find.url, (name) => textOf(parcel, name)));
  const table = find.table ? tableNamed(page, find.table) : page.getByRole("table");
  const more = find.more && buttonNamed(page, find.more);
  const hasMore = async (): Promise<boolean> => Boolean(more && (await more.isVisible()) && (await more.isEnabled()));
  const hasEnded = async (): Promise<boolean> => !find.end || page.getByText(find.end).first().isVisible();
  const found = new Map<string, Found>();

  async function collect(): Promise<void> {
    if (tab.hasFailed) throw unreadable("A part of the list failed to load.");
    const tables = await table.count();
    if (tables === 0 && find.end) return;
    if (tables !== 1)
      throw unreadable(`The page has ${tables} tables where the list should be. Set \`find.table\` or \`find.end\`.`);
    const grid = await gridOf(table);
    if (!find.match && !find.url.includes(`{${KEY}}`) && grid.columnOf(parcel.keyPath![0]!) < 0)
      throw unreadable(`The list has no column "${parcel.keyPath![0]}".`);
    for (const row of grid.rows) {
      const link = URL.parse(row.find(({ href }) => href)?.href ?? "");
      if (!link) throw unreadable("A row of the list has no link to its record.");
      const id = link.pathname + link.search + link.hash;
      found.set(id, { id, record: recordOfRow(grid, row, cellsWithKey(parcel), parcel.body) });
    }
  }

  await collect();
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const known = found.size;
    if (known > 0)
      await table
        .locator("tr")
        .last()
        .evaluate((row: { scrollIntoView(): void }) => row.scrollIntoView());
    if (more && (await hasMore())) await more.click();
    await tab.settle();
    await collect();
    if (found.size > known) continue;
    if ((await hasMore()) || !(await hasEnded())) throw unreadable("The list stopped before its end.");
    return [...found.values()].filter(
      ({ record }) => find.match ?? (valueAt(record, parcel.keyPath!) ?? parcel.key) === parcel.key,
    );
  }
  throw new CodedError("endless_list", `The list has more than ${MOST_ROUNDS} parts; narrow \`find.url\`.`);
}
