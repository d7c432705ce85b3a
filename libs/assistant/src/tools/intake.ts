import { type Client, dataOf, rawBody, type Schemas } from "@formwright/client/client";
import { z } from "zod";
import { cursor, type Found, idOf, type Tool, tool } from "../registry.ts";

const RUNS_PAGE = 100;

export async function upload(client: Client, name: string, content: Blob): Promise<Found["rows"][number]> {
  const { id } = await dataOf(client.POST("/v1/documents", { params: { query: { name } }, ...rawBody(content) }));
  return { document_id: id, name };
}

const batchRow = ({ id, reference, created_at, total, ended, runs }: Schemas["Batch"]): Found["rows"][number] => ({
  batch_id: id,
  reference,
  created_at,
  total,
  ended,
  ...runs,
});

/** One row for each draft, or for a run that has none. */
function runRows({ id, file, status, error, coverage, unmatched, drafts }: Schemas["RunSummary"]): Found["rows"] {
  const pages = { pages_read: coverage.pages_scanned, pages_total: coverage.pages_total };
  const run = {
    file,
    run_id: id,
    run_status: status,
    error: error && `${error.code}: ${error.message}`,
    ...pages,
    unmatched_records: unmatched.length,
  };
  if (drafts.length === 0) return [run];
  return drafts.map(({ id: draft_id, form, status, duplicate_of, counts }) => ({
    ...run,
    draft_id,
    form,
    status,
    duplicate_of,
    ...counts,
  }));
}

export const intakeTools: Tool[] = [
  tool({
    name: "list_forms",
    effect: "read",
    topic: "intake",
    description: "The forms that documents can be read into. With a key, that form's fields.",
    input: z.object({ key: z.string().min(1).optional() }),
    async run(client, { key }) {
      if (!key) {
        const { items } = await dataOf(client.GET("/v1/forms"));
        return { title: "Forms", rows: items.map(({ key, title, description }) => ({ key, title, description })) };
      }
      const { definition } = await dataOf(client.GET("/v1/forms/{key}", { params: { path: { key } } }));
      const columns = definition.slots.flatMap((slot) =>
        slot.columns.map((column) => ({ ...column, key: `${slot.key}.${column.key}` })),
      );
      return {
        title: definition.title,
        rows: [...definition.fields, ...columns].map(({ key, label, type, required = false }) => ({
          key,
          label,
          type,
          required,
        })),
      };
    },
  }),
  tool({
    name: "upload_document",
    effect: "write",
    topic: "intake",
    description: "Stores one document, given as text or as base64, and returns its id.",
    input: z
      .object({ name: z.string().min(1), text: z.string().optional(), base64: z.base64().optional() })
      .refine(({ text, base64 }) => (text === undefined) !== (base64 === undefined), "Give either text or base64."),
    run: async (client, { name, text, base64 = "" }) => ({
      title: "Documents",
      rows: [await upload(client, name, new Blob([text ?? Buffer.from(base64, "base64")]))],
    }),
  }),
  tool({
    name: "start_intake",
    effect: "write",
    topic: "intake",
    description: "Starts reading documents into drafts, as one batch. It only makes drafts: nothing is sent anywhere.",
    input: z.object({
      document_ids: z.array(idOf("doc", "an upload tool")).min(1),
      forms: z
        .array(z.string())
        .min(1)
        .describe("A form's key; or several, to have each record get the one that fits."),
      reference: z.string().optional().describe("A name by which to find the batch again."),
    }),
    async run(client, { document_ids, forms, reference }) {
      return {
        title: "Batch",
        rows: [
          batchRow(
            await dataOf(client.POST("/v1/batches", { body: { documents: document_ids, form: forms, reference } })),
          ),
        ],
      };
    },
  }),
  tool({
    name: "list_batches",
    effect: "read",
    topic: "intake",
    description:
      "Batches and their progress, newest first. Use it to find a batch again instead of remembering its id.",
    input: z.object({ cursor }),
    async run(client, query) {
      const { items, next_cursor } = await dataOf(client.GET("/v1/batches", { params: { query } }));
      return { title: "Batches", rows: items.map(batchRow), next_cursor };
    },
  }),
  tool({
    name: "get_batch",
    effect: "read",
    topic: "intake",
    description:
      "A batch's whole state: for each file its run, any error, and its drafts. Call it again until `ended` is true.",
    input: z.object({ batch_id: idOf("bat", "start_intake or list_batches"), cursor }),
    async run(client, query) {
      // The batch is read first: if it says ended, so do the runs.
      const batch = await dataOf(client.GET("/v1/batches/{id}", { params: { path: { id: query.batch_id } } }));
      const { items, next_cursor } = await dataOf(
        client.GET("/v1/runs", { params: { query: { ...query, limit: RUNS_PAGE } } }),
      );
      return { title: "Batch", about: batchRow(batch), rows: items.flatMap(runRows), next_cursor };
    },
  }),
];
