// Documents that people have checked, as cases for `formwright eval`: each file with its NAME.truth.json.
import { parse } from "node:path";
import { shelfOf } from "@formwright/blobs/shelf";
import type { Row, Value } from "@formwright/contracts/draft";
import { formVersions } from "@formwright/intake/forms";
import { Zip, ZipPassThrough } from "fflate";
import { visibleDrafts } from "../access/visibility.ts";
import { type DraftRow, draftRows } from "../drafts/views.ts";
import type { Call } from "../http/route.ts";
import { plainValues } from "./tables.ts";

const MAX_STEM_LENGTH = 60;

/** What is in doubt, or was never looked for, is no truth unless a reviewer has approved it. */
function truthOf({ body, status }: DraftRow): object {
  const isSettled = ({ fill_state, reason }: Pick<Value, "fill_state" | "reason">): boolean =>
    fill_state === "filled" ||
    reason === "blank" ||
    (status === "approved" && reason !== "not_read" && reason !== "model_unavailable");
  const settled = (row: Row): object =>
    plainValues(
      Object.fromEntries(Object.entries(row).filter(([, value]) => isSettled(value) && value.extractor !== "derived")),
    );
  const slots = Object.entries(body.slots).filter(([key, rows]) =>
    rows.length > 0 ? body.slot_states[key]!.reason !== "table_cut" : isSettled(body.slot_states[key]!),
  );
  return {
    fields: settled(body.fields),
    slots: Object.fromEntries(slots.map(([key, rows]) => [key, rows.map(settled)])),
  };
}

/** A case is a whole file, read into one form. So a run counts only if the caller sees all of its drafts, and they are alike. */
async function caseOf(
  { caller, read }: Pick<Call, "caller" | "read">,
  runId: string,
): Promise<{ first: DraftRow; truth: object } | null> {
  return read(async (scope) => {
    const visible = await scope.db.draft.findMany({ where: { ...visibleDrafts(caller), runId }, select: { id: true } });
    if (visible.length < (await scope.db.draft.count({ where: { runId } }))) return null;
    const drafts = (
      await draftRows(
        scope,
        visible.map(({ id }) => id),
      )
    ).toSorted((a, b) => a.position - b.position);
    const [stored, ...others] = await formVersions(scope, [...new Set(drafts.map(({ form_id }) => form_id))]);
    if (!stored || others.length > 0) return null;
    return {
      first: drafts[0]!,
      truth: { form: stored.builtin ? stored.form.key : stored.form, drafts: drafts.map(truthOf) },
    };
  });
}

async function* filesOf(
  call: Pick<Call, "caller" | "read" | "platform">,
  chunks: AsyncIterable<{ run_id: string }[]>,
): AsyncGenerator<[string, AsyncIterable<Uint8Array> | Uint8Array[]]> {
  const { blobs } = call.platform;
  const done = new Set<string>();
  for await (const chunk of chunks) {
    for (const { run_id } of chunk) {
      if (done.has(run_id)) continue;
      done.add(run_id);
      const found = await caseOf(call, run_id);
      const original =
        found && (await blobs.stream(shelfOf(blobs, call.caller.tenantId, found.first.content).original.key));
      if (!original) continue;
      const { name, ext } = parse(found.first.file.replace(/[^\p{L}\p{N}.]+/gu, "-"));
      const stem = `${name.replaceAll(".", "-").slice(0, MAX_STEM_LENGTH).toWellFormed()}-${run_id.slice(-8)}`;

      yield [stem + (/^\.\w{1,5}$/.test(ext) ? ext : ".bin"), original];
      yield [`${stem}.truth.json`, [Buffer.from(JSON.stringify(found.truth, null, 1))]];
    }
  }
}

export async function* casesZip(...source: Parameters<typeof filesOf>): AsyncGenerator<Uint8Array> {
  const output: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    output.push(bytes);
  });
  for await (const [name, chunks] of filesOf(...source)) {
    const entry = new ZipPassThrough(name);
    zip.add(entry);
    for await (const chunk of chunks) {
      entry.push(chunk);
      yield* output.splice(0);
    }
    entry.push(new Uint8Array(), true);
  }
  zip.end();
  yield* output;
}
