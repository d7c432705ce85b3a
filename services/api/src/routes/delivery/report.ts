// What became of each document of a batch, from reading it to reading its record back.
import { hasEnded, type Report } from "@formwright/contracts/result";
import { type Delivery, deliveryStates } from "@formwright/delivery/deliveries";
import type { Failed } from "@formwright/delivery/policy";
import { fromJson } from "@formwright/store/json";
import { z } from "zod";
import { holdings } from "../../access/visibility.ts";
import { paged, pageOf, pageQuery, pageSchema } from "../../http/paging.ts";
import { notFound } from "../../http/problem.ts";
import { byId, route } from "../../http/route.ts";

const lineSchema = z
  .object({
    draft_id: z.string().nullable(),
    delivery_id: z.string().nullable(),
    record_id: z.string().nullable(),
    outcome: z.enum([
      "reading",
      "failed",
      "cancelled",
      "no_record",
      "held",
      "draft",
      "submitted",
      "returned",
      "approved",
      ...deliveryStates,
    ]),
    step: z
      .string()
      .describe(
        "Where it stands or stopped: a stage of intake, `policy`, `review`, `confirm`, or a stage of delivery.",
      ),
    code: z.string().nullable(),
    message: z.string().nullable(),
  })
  .meta({ id: "ReportLine" });
type Line = z.infer<typeof lineSchema>;

const entrySchema = z
  .object({
    id: z.string().describe("The run's."),
    file: z.string(),
    reference: z.string().nullable(),
    records: z.array(lineSchema),
  })
  .meta({ id: "ReportEntry" });

const BLANK = { draft_id: null, delivery_id: null, record_id: null, code: null, message: null };
const STEP_OF_STATE: Partial<Record<Delivery["state"], string>> = { verified: "read", duplicate: "confirm" };

function lineOfDraft(
  draft: { id: string; status: string; hold: { failed: unknown } | null },
  delivery?: Delivery,
): Line {
  const base = { ...BLANK, draft_id: draft.id };
  if (delivery) {
    const { id, state, recordId, error, duplicateOf } = delivery;
    const message = error?.message ?? (duplicateOf && `Delivery ${duplicateOf} has this record.`);
    return {
      ...base,
      delivery_id: id,
      record_id: recordId,
      outcome: state,
      step: error?.stage ?? STEP_OF_STATE[state] ?? "send",
      code: error?.code ?? null,
      message,
    };
  }
  const failed = fromJson<Failed[]>(draft.hold?.failed ?? []);
  if (draft.status === "draft" && failed[0]) {
    return {
      ...base,
      outcome: "held",
      step: "policy",
      code: failed[0].condition,
      message: failed.map(({ message }) => message).join(" "),
    };
  }
  return {
    ...base,
    outcome: draft.status as Line["outcome"],
    step: draft.status === "approved" ? "confirm" : "review",
  };
}

function linesOfRun(status: string, { error, unmatched }: Report, drafts: Line[]): Line[] {
  if (!hasEnded(status)) return [{ ...BLANK, outcome: "reading", step: "intake" }];
  if (status !== "succeeded") {
    const ending: Line = {
      ...BLANK,
      outcome: error ? "failed" : "cancelled",
      step: error?.stage ?? "intake",
      code: error?.code ?? null,
      message: error?.message ?? null,
    };
    return [ending, ...drafts.filter((line) => line.delivery_id)];
  }
  const none = (message: string): Line => ({ ...BLANK, outcome: "no_record", step: "map", message });
  const lines = [...drafts, ...unmatched.map(({ pages }) => none(`Page ${pages.join(", ")} fits none of the forms.`))];
  return lines.length > 0 ? lines : [none("No record was found in the file.")];
}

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
      read(async ({ db, tenantId }) => {
        const held = { tenantId, OR: holdings(caller) };
        if ((await db.batch.count({ where: { ...held, id } })) === 0) throw notFound("batch");
        const drafts = { select: { id: true, status: true, hold: true }, orderBy: { position: "asc" } } as const;
        const runs = await db.run.findMany({
          ...paged(query, { ...held, batchId: id }),
          select: {
            id: true,
            status: true,
            report: true,
            reference: true,
            document: { select: { name: true } },
            drafts,
          },
        });
        const draftIds = runs.flatMap((run) => run.drafts.map((draft) => draft.id));
        const deliveries = fromJson<Delivery[]>(
          await db.delivery.findMany({ where: { tenantId, draftId: { in: draftIds } }, orderBy: { id: "asc" } }),
        );
        // Confirming a delivered draft again must not hide what became of it.
        const ofDraft = Map.groupBy(deliveries, ({ draftId }) => draftId);
        const telling = (own: Delivery[] = []): Delivery | undefined =>
          own.findLast(({ duplicateOf }) => !own.some((other) => other.id === duplicateOf));
        const entries = runs.map((run) => ({
          id: run.id,
          file: run.document.name,
          reference: run.reference,
          records: linesOfRun(
            run.status,
            fromJson<Report>(run.report),
            run.drafts.map((draft) => lineOfDraft(draft, telling(ofDraft.get(draft.id)))),
          ),
        }));
        return pageOf(query, entries);
      }),
  }),
];
