import { audit } from "@formwright/intake/audit";
import { z } from "zod";
import { type Entry, entrySchema, reportOf } from "../../batches/report.ts";
import { totalsOf, totalsSchema } from "../../batches/totals.ts";
import { type Cell, csv, CSV_TYPE, everyPage, streamOf } from "../../export/formats.ts";
import { numberCell } from "../../export/tables.ts";
import { WORKBOOK_TYPE, writeSheets } from "../../export/workbook.ts";
import { asDownload } from "../../http/download.ts";
import { pageQuery, pageSchema } from "../../http/paging.ts";
import { byId, route } from "../../http/route.ts";
import { batchView } from "../batches.ts";

const HEADER =
  "file reference outcome message duplicate_of party number date amount currency needs_review record_id".split(" ");

const rowsOf = ({ file, reference, records }: Entry): Cell[][] =>
  records.map(({ outcome, message, duplicate_of, duplicate_of_file, gist, record_id }) => [
    file,
    reference,
    outcome,
    message,
    duplicate_of_file ?? duplicate_of,
    gist?.party ?? null,
    gist?.number ?? null,
    gist?.date ?? null,
    gist?.amount ? numberCell(gist.amount) : null,
    gist?.currency ?? null,
    gist?.unsure.join(" ") ?? null,
    record_id,
  ]);

export const reportRoutes = [
  route({
    name: "getBatchReport",
    method: "GET",
    path: "/v1/batches/:id/report",
    summary: "Say for each document of a batch what happened, and at which step",
    scope: ["intake", "deliver"],
    params: byId,
    query: pageQuery,
    response: pageSchema("ReportPage", entrySchema),
    handle: ({ caller, params: { id }, query, read }) =>
      read(async (scope) => reportOf(scope, caller, (await batchView(scope, caller, id)).id, query)),
  }),
  route({
    name: "getBatchTotals",
    method: "GET",
    path: "/v1/batches/:id/totals",
    summary: "Count a batch's records, and add up their amounts",
    scope: ["intake", "deliver"],
    params: byId,
    response: totalsSchema,
    handle: ({ caller, params: { id }, read }) =>
      read(async (scope) => totalsOf(scope, caller, (await batchView(scope, caller, id)).id)),
  }),
  route({
    name: "exportBatchReport",
    method: "GET",
    path: "/v1/batches/:id/report/export",
    summary: "Export a batch's report, with the files that were refused",
    scope: ["intake", "deliver"],
    params: byId,
    query: z.object({ format: z.enum(["xlsx", "csv"]).default("xlsx") }),
    response: [WORKBOOK_TYPE, CSV_TYPE],
    async handle({ caller, params: { id }, query: { format }, reply, read }) {
      const { refused } = await read(async (scope) => {
        await audit(scope, caller.actor, "batch.exported", id);
        return batchView(scope, caller, id);
      });
      const entries = await Array.fromAsync(everyPage((page) => read((scope) => reportOf(scope, caller, id, page))));
      const rows = [
        ...refused.map(({ file, message }) => HEADER.map((_, at) => [file, null, "refused", message][at] ?? null)),
        ...entries.flat().flatMap(rowsOf),
      ];
      asDownload(reply, `report.${format}`, format === "csv" ? `${CSV_TYPE}; charset=utf-8` : WORKBOOK_TYPE);
      return format === "csv"
        ? streamOf(csv(HEADER, [rows]))
        : writeSheets([{ name: "report", rows: [HEADER, ...rows] }]);
    },
  }),
];
