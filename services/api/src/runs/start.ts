// Starting runs, for every route that does.
import { CodedError } from "@formwright/contracts/failure";
import { searchable } from "@formwright/drafts/index-entry";
import { currentForm } from "@formwright/intake/forms";
import { UNFINISHED } from "@formwright/intake/run-ended";
import { createRuns, defaultRunOptions, type Filing } from "@formwright/intake/runs";
import { digestOf } from "@formwright/runtime/ids";
import type { Scope } from "@formwright/store/store";
import { z } from "zod";
import { type Caller, nameSchema } from "../access/caller.ts";
import { checkUser } from "../access/users.ts";
import { visibleDocuments } from "../access/visibility.ts";
import { notFound, Problem } from "../http/problem.ts";
import type { Call } from "../http/route.ts";
import { referenceSchema } from "../schemas.ts";
import { apiSettings } from "../settings.ts";

const MAX_CANDIDATES = 20;
const BACKLOG_RETRY_SECONDS = 30;

export const passwordSchema = z.string().max(1000).describe("Opens an encrypted PDF.");

export const runSettingsSchema = z.object({
  form: z
    .union([z.string().min(1).max(1500), z.array(z.string().min(1).max(64)).min(1)])
    .describe("A form's key; or several, in a list or joined by commas, to have each record get the one that fits."),
  owner: nameSchema.nullish().describe("A user's name, for a key that has no user. With none, the run is in the pool."),
  reference: referenceSchema.nullish(),
  as_of: z.iso.date().optional().describe("The day against which derived values are worked out; today by default."),
  page_cap: z.int32().min(1).optional().describe("Lowers the most pages that are read at one go."),
  token_budget: z.int32().min(1).optional().describe("Lowers the most input tokens that are spent at one go."),
});
type RunSettings = z.infer<typeof runSettingsSchema>;

export interface FiledDocument {
  id: string;
  name: string;
  content: string;
  trace?: string | null;
}

/** In the order given. Throws 404 unless the caller may see them all. */
export async function documentsFor({ db }: Scope, caller: Caller, ids: string[]): Promise<FiledDocument[]> {
  const rows = await db.document.findMany({
    where: { ...visibleDocuments(caller), id: { in: ids } },
    select: { id: true, name: true, content: true, trace: true },
  });
  const found = new Map(rows.map((row) => [row.id, row]));
  if (ids.some((id) => !found.has(id))) throw notFound("document");
  return ids.map((id) => found.get(id)!);
}

export async function setPassword(
  { db, tenantId }: Scope,
  { platform }: Pick<Call, "platform">,
  id: string,
  password: string | undefined,
): Promise<void> {
  if (password)
    await db.document.updateMany({
      where: { id, tenantId },
      data: { passwordSealed: platform.secrets.seal(tenantId, password) },
    });
}

export async function holderOf(
  scope: Scope,
  caller: Caller,
  owner?: string | null,
): Promise<{ owner: string | null; starter: string | null }> {
  if (caller.user === null) {
    if (owner) await checkUser(scope, owner);
    return { owner: owner ?? null, starter: caller.actor };
  }
  if (owner && owner !== caller.user)
    throw new Problem(403, "owner_not_allowed", "A user's runs are their own. Only a key with no user names an owner.");
  return { owner: caller.user, starter: null };
}

export async function checkBacklog(
  { db, tenantId }: Scope,
  { caller, platform }: Pick<Call, "caller" | "platform">,
  more: number,
): Promise<void> {
  const limit = caller.tenant.backlogLimit ?? apiSettings(platform.env).backlogLimit;
  if (more > limit)
    throw new CodedError(
      "batch_too_large",
      `The tenant may have ${limit} unfinished runs, so a batch can hold no more.`,
    );
  if ((await db.run.count({ where: { tenantId, status: UNFINISHED } })) + more <= limit) return;
  throw new Problem(429, "backlog_full", `The tenant may have ${limit} unfinished runs.`, {
    "retry-after": String(BACKLOG_RETRY_SECONDS),
  });
}

async function formIdsOf(scope: Scope, form: RunSettings["form"]): Promise<string[]> {
  const keys = [
    ...new Set(
      [form]
        .flat()
        .flatMap((list) => list.split(","))
        .map((key) => key.trim()),
    ),
  ];
  if (keys.length > MAX_CANDIDATES)
    throw new CodedError("too_many_forms", `A run may name at most ${MAX_CANDIDATES} forms.`);
  const ids = new Map<string, string>();
  // The first use of a built-in form takes a lock, so all callers go in one order.
  for (const key of keys.toSorted()) ids.set(key, (await currentForm(scope, key)).id);
  return keys.map((key) => ids.get(key)!);
}

/** Checks all that a request says, before it is known which documents it is for. Gives what starts the runs. */
export async function prepareRuns(
  scope: Scope,
  call: Pick<Call, "caller" | "platform" | "request">,
  settings: RunSettings,
  count = 1,
): Promise<(documents: (FiledDocument & Filing)[]) => Promise<string[]>> {
  const holder = await holderOf(scope, call.caller, settings.owner);
  const formIds = await formIdsOf(scope, settings.form);
  await checkBacklog(scope, call, count);
  const { pageCap, tokenBudget } = defaultRunOptions(call.platform.env);
  const options = {
    asOf: settings.as_of,
    pageCap: Math.min(pageCap, settings.page_cap ?? pageCap),
    tokenBudget: Math.min(tokenBudget, settings.token_budget ?? tokenBudget),
  };
  return (documents) =>
    createRuns(
      scope,
      call.platform,
      documents.map(({ id, name, content, trace, batchId, reference = settings.reference }) => ({
        ...holder,
        documentId: id,
        formIds,
        options,
        batchId,
        reference,
        trace: call.request.headers.traceparent ? null : trace,
        fingerprint: digestOf(content, formIds.toSorted()),
        search: [name, reference ?? ""].map(searchable).join("\n"),
      })),
    );
}
