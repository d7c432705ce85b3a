import type { Form } from "@formwright/contracts/form";
import { audit } from "@formwright/intake/audit";
import { formVersions } from "@formwright/intake/forms";
import type { Prisma } from "@formwright/store/generated/client";
import { z } from "zod";
import { draftFilterSchema, draftsWhere } from "../drafts/filter.ts";
import { draftIds } from "../drafts/order.ts";
import { draftRows, viewOf } from "../drafts/views.ts";
import { casesZip } from "../export/cases.ts";
import { csv, CSV_TYPE, everyPage, JSON_TYPE, jsonArray, mapChunks, streamOf } from "../export/formats.ts";
import { fieldTable, slotKeysOf, slotTable } from "../export/tables.ts";
import { MAX_WORKBOOK_CELLS, WORKBOOK_TYPE, workbookOf, workbookTooLarge } from "../export/workbook.ts";
import { asDownload } from "../http/download.ts";
import { notFound } from "../http/problem.ts";
import { type Call, route, type Route } from "../http/route.ts";
import type { DraftView } from "../schemas.ts";

const ZIP_TYPE = "application/zip";
const FILES = {
  json: ["drafts.json", JSON_TYPE],
  csv: ["drafts.csv", `${CSV_TYPE}; charset=utf-8`],
  xlsx: ["drafts.xlsx", WORKBOOK_TYPE],
  cases: ["cases.zip", ZIP_TYPE],
} as const;
const CHECKED_BY_A_PERSON = { OR: [{ status: "approved" }, { corrections: { some: {} } }] };

const exportQuery = draftFilterSchema.extend({
  format: z
    .enum(["json", "csv", "xlsx", "cases"])
    .default("json")
    .describe("`cases` is a zip for `formwright eval`, of the drafts that were corrected or approved."),
  slot: z.string().optional().describe("For CSV: the rows of this slot, instead of a row for each draft."),
});

interface Selection {
  forms: Form[];
  count: number;
  chunks: AsyncIterable<DraftView[]>;
}

async function select({ caller, query, read }: Call<unknown, z.infer<typeof exportQuery>>): Promise<Selection> {
  const asked = [draftsWhere(caller, query), query.format === "cases" ? CHECKED_BY_A_PERSON : {}];
  return read(async (scope) => {
    const groups = await scope.db.draft.groupBy({
      by: ["formId"],
      where: { AND: asked },
      _count: true,
      orderBy: { formId: "desc" },
    });
    const [formIds, count] = [groups.map(({ formId }) => formId), groups.reduce((sum, { _count }) => sum + _count, 0)];
    // The search is left out, since it may be a document's words.
    await audit(scope, caller.actor, "drafts.exported", scope.tenantId, {
      ...query,
      q: undefined,
      ids: undefined,
      reference: undefined,
      count,
    });
    // A draft of another form that arrives meanwhile would have no columns.
    const where: Prisma.DraftWhereInput = { AND: asked, formId: { in: formIds } };
    const chunks = everyPage((page) =>
      read(async (later) => {
        const { items, next_cursor } = await draftIds(later, where, { ...query, ...page });
        return {
          items: (
            await draftRows(
              later,
              items.map(({ id }) => id),
            )
          ).map(viewOf),
          next_cursor,
        };
      }),
    );
    return { forms: (await formVersions(scope, formIds)).map(({ form }) => form), count, chunks };
  });
}

export const exportRoutes: Route[] = [
  route({
    name: "exportDrafts",
    method: "GET",
    path: "/v1/drafts/export",
    summary: "Export the drafts that a list would show",
    scope: ["intake", "review"],
    query: exportQuery,
    response: [WORKBOOK_TYPE, CSV_TYPE, JSON_TYPE, ZIP_TYPE],
    async handle(call) {
      const { format, slot } = call.query;
      const { forms, count, chunks } = await select(call);
      asDownload(call.reply, FILES[format][0], FILES[format][1]);
      if (format === "json") return streamOf(jsonArray(chunks));
      if (format === "cases") return streamOf(casesZip(call, chunks));
      if (format === "xlsx") {
        if (count * fieldTable(forms, []).header.length > MAX_WORKBOOK_CELLS) throw workbookTooLarge();
        return workbookOf(forms, chunks);
      }
      if (slot !== undefined && count > 0 && !slotKeysOf(forms).includes(slot)) throw notFound("slot in these drafts");
      const { header, rowsOf } = slot === undefined ? fieldTable(forms, slotKeysOf(forms)) : slotTable(forms, slot);
      return streamOf(csv(header, mapChunks(chunks, rowsOf)));
    },
  }),
];
