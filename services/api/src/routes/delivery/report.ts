// What became of each document of a batch, from reading it to reading its record back.
import { hasEnded, type Report } from "@formwright/contracts/result";
import { type Delivery, deliveryStates } from "@formwright/delivery/deliveries";
import { applyPolicy } from "@formwright/delivery/operations";
import type { Failed } from "@formwright/delivery/policy";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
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
    is_open: z.boolean().describe("It is still moving, with no person's help."),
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

const BLANK = { draft_id: null, delivery_id: null, record_id: null, code: null, message: null, is_open: false };
const STEP_OF_STATE: Partial<Record<Delivery["state"], string>> = { verified: "read", duplicate: "confirm" };

interface Progress {
  /** The runs on which policies have still to be tried. */
  unjudged: Set<string>;
  holds: Map<string, Failed[]>;
  /** By draft, oldest first. */
  deliveries: Map<string, Delivery[]>;
  paused: Set<string>;
}

/** Read in the order in which things happen, so that a draft that moves on meanwhile is never missed. */
async function progressOf({ db, tenantId }: Scope, runIds: string[], draftIds: string[]): Promise<Progress> {
  const owed = await db.$queryRaw<{ id: string }[]>`
    SELECT input #>> '{data,run_id}' AS id FROM tasks
    WHERE tenant_id = ${tenantId} AND operation = ${applyPolicy.name} AND input #>> '{data,run_id}' = ANY(${runIds})`;
  const where = { tenantId, draftId: { in: draftIds } };
  const holds = await db.hold.findMany({ where });
  const deliveries = fromJson<Delivery[]>(await db.delivery.findMany({ where, orderBy: { id: "asc" } }));
  const paused = await db.target.findMany({ where: { tenantId, pausedAt: { not: null } }, select: { key: true } });
  return {
    unjudged: new Set(owed.map(({ id }) => id)),
    holds: new Map(holds.map(({ draftId, failed }) => [draftId, fromJson<Failed[]>(failed)])),
    deliveries: Map.groupBy(deliveries, ({ draftId }) => draftId),
    paused: new Set(paused.map(({ key }) => key)),
  };
}

function lineOfDraft(progress: Progress, draft: { id: string; runId: string; status: string }): Line {
  const own = progress.deliveries.get(draft.id) ?? [];
  // Confirming a delivered draft again must not hide what became of it.
  const delivery = own.findLast(({ duplicateOf }) => !own.some((other) => other.id === duplicateOf));
  const base = { ...BLANK, draft_id: draft.id };
  if (delivery) {
    const { id, state, recordId, error, duplicateOf } = delivery;
    const message = error?.message ?? (duplicateOf && `Delivery ${duplicateOf} has this record.`);
    return {
      ...base,
      is_open:
        delivery.step !== null &&
        !delivery.needsPerson &&
        !(delivery.step === "queued" && progress.paused.has(delivery.targetKey)),
      delivery_id: id,
      record_id: recordId,
      outcome: state,
      step: error?.stage ?? STEP_OF_STATE[state] ?? "send",
      code: error?.code ?? null,
      message,
    };
  }
  if (progress.unjudged.has(draft.runId)) return { ...base, outcome: "draft", step: "policy", is_open: true };
  const failed = progress.holds.get(draft.id) ?? [];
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
  if (!hasEnded(status)) return [{ ...BLANK, outcome: "reading", step: "intake", is_open: true }];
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
      read(async (scope) => {
        const { db, tenantId } = scope;
        const held = { tenantId, OR: holdings(caller) };
        if ((await db.batch.count({ where: { ...held, id } })) === 0) throw notFound("batch");
        const drafts = { select: { id: true, runId: true, status: true }, orderBy: { position: "asc" } } as const;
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
        const progress = await progressOf(
          scope,
          runs.map((run) => run.id),
          runs.flatMap((run) => run.drafts.map((draft) => draft.id)),
        );
        const entries = runs.map((run) => ({
          id: run.id,
          file: run.document.name,
          reference: run.reference,
          records: linesOfRun(
            run.status,
            fromJson<Report>(run.report),
            run.drafts.map((draft) => lineOfDraft(progress, draft)),
          ),
        }));
        return pageOf(query, entries);
      }),
  }),
];
