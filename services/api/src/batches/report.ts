// What became of each document of a batch, from reading it to reading its record back.
import { hasEnded, type Report } from "@formwright/contracts/result";
import { type Delivery, deliveryStates } from "@formwright/delivery/deliveries";
import { applyPolicy } from "@formwright/delivery/operations";
import type { Failed } from "@formwright/delivery/policy";
import { gistSchema } from "@formwright/drafts/gist";
import { fromJson } from "@formwright/store/json";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import type { Caller } from "../access/caller.ts";
import { holdings, visibleDrafts } from "../access/visibility.ts";
import { draftSummaries } from "../drafts/views.ts";
import { type Page, paged, pageOf, type PageQuery } from "../http/paging.ts";
import type { DraftSummary } from "../schemas.ts";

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
    gist: gistSchema.nullable(),
    duplicate_of: z.string().nullable().describe("The draft that this one copies."),
    duplicate_of_file: z.string().nullable().describe("That draft's file, if the caller may see it."),
    is_open: z.boolean().describe("It is still moving, with no person's help."),
  })
  .meta({ id: "ReportLine" });
type Line = z.infer<typeof lineSchema>;

export const entrySchema = z
  .object({
    id: z.string().describe("The run's."),
    file: z.string(),
    reference: z.string().nullable(),
    records: z.array(lineSchema),
  })
  .meta({ id: "ReportEntry" });
export type Entry = z.infer<typeof entrySchema>;

const BLANK = {
  draft_id: null,
  delivery_id: null,
  record_id: null,
  code: null,
  message: null,
  gist: null,
  duplicate_of: null,
  duplicate_of_file: null,
  is_open: false,
};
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

function lineOfDraft(progress: Progress, draft: DraftSummary): Line {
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
  if (progress.unjudged.has(draft.run_id)) return { ...base, outcome: "draft", step: "policy", is_open: true };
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
    outcome: draft.status,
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

/** The files of the drafts that these copy, by id, as far as the caller may see them. */
async function originalsOf(scope: Scope, caller: Caller, drafts: DraftSummary[]): Promise<Map<string, string>> {
  const originals = await scope.db.draft.findMany({
    where: { ...visibleDrafts(caller), id: { in: drafts.flatMap(({ duplicate_of }) => duplicate_of ?? []) } },
    select: { id: true, run: { select: { document: { select: { name: true } } } } },
  });
  return new Map(originals.map(({ id, run }) => [id, run.document.name]));
}

export async function reportOf(scope: Scope, caller: Caller, batchId: string, query: PageQuery): Promise<Page<Entry>> {
  const runs = await scope.db.run.findMany({
    ...paged(query, { tenantId: scope.tenantId, OR: holdings(caller), batchId }),
    select: {
      id: true,
      status: true,
      report: true,
      reference: true,
      document: { select: { name: true } },
      drafts: { select: { id: true }, orderBy: { position: "asc" } },
    },
  });
  const draftIds = runs.flatMap((run) => run.drafts.map(({ id }) => id));
  const drafts = await draftSummaries(scope, draftIds);
  const progress = await progressOf(
    scope,
    runs.map(({ id }) => id),
    draftIds,
  );
  const files = await originalsOf(scope, caller, drafts);
  const byRun = Map.groupBy(drafts, ({ run_id }) => run_id);
  const lineOf = (draft: DraftSummary): Line => ({
    ...lineOfDraft(progress, draft),
    gist: draft.gist,
    duplicate_of: draft.duplicate_of,
    duplicate_of_file: files.get(draft.duplicate_of ?? "") ?? null,
  });
  const entries = runs.map(({ id, document, reference, status, report }) => ({
    id,
    file: document.name,
    reference,
    records: linesOfRun(status, fromJson<Report>(report), byRun.get(id)?.map(lineOf) ?? []),
  }));
  return pageOf(query, entries);
}
