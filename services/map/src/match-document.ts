// From the pages read so far to records, and what the readers propose for them. Pure and stateless.
import type { Form } from "@formwright/contracts/form";
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { EmbeddedRecord } from "@formwright/page/source";
import { planOf } from "@formwright/reading/labels/wanted";
import { PageView } from "@formwright/reading/view/page-view";
import { spansOf } from "@formwright/reading/view/piece";
import { RecordView } from "@formwright/reading/view/record-view";
import { tieEmbedded } from "./readers/embedded.ts";
import { candidatesFor } from "./readers/readers.ts";
import { readTables } from "./readers/tables/tables.ts";
import { splitRecords } from "./records/split.ts";

/** `layouts` are in page order and may have gaps. */
export function matchDocument(forms: Form[], layouts: Layout[], embedded: EmbeddedRecord[]): ProposedRecord[] {
  const records = splitRecords(
    forms.map(planOf),
    layouts.map((layout) => new PageView(layout)),
  );
  const data = tieEmbedded(records, layouts, embedded);
  const readable = new Set(layouts.filter(({ state }) => state !== "unreadable").map(({ page }) => page));
  return records.map((pages): ProposedRecord => {
    const { plan, views } = pages;
    const place = { pages: [...new Set(views.map(({ page }) => page))], extent: views.flatMap(({ extent }) => extent) };
    if (!plan) return { form: null, ...place, candidates: [], tables: [], embedded: [] };
    const record = new RecordView(views, plan.form.locale);
    const isFollowed = pages !== records.at(-1);
    const tables = readTables(record, plan, (page) => readable.has(page));
    return {
      form: plan.form.key,
      ...place,
      candidates: plan.fields.flatMap((wanted) =>
        candidatesFor(record, plan, wanted).map((pieces) => ({ key: wanted.key, value: spansOf(pieces) })),
      ),
      tables: tables.map((table) =>
        isFollowed && table.end.state === "at_foot" && table.end.page > place.pages.at(-1)!
          ? { ...table, end: { state: "ended" } }
          : table,
      ),
      embedded: data.get(pages) ?? [],
    };
  });
}
