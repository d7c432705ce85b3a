import { type Client, dataOf, type Schemas } from "@formwright/client/client";
import { currencyOf, onlyCurrencyIn } from "@formwright/drafts/currency";
import { z } from "zod";
import { currencyColumn, cursor, type Found, idOf, type Tool, tool } from "../registry.ts";

export const draftId = idOf("drf", "search_drafts or get_batch");
const runId = idOf("run", "get_batch or get_draft");

const SEARCH_PAGE = 20;

type Content = Schemas["RunDraft"] | Schemas["Draft"];

/** A key with only the scope intake reads drafts through their run. */
async function draftOf(
  client: Client,
  id: string,
  run?: string,
): Promise<Content & Pick<Schemas["Draft"], "coverage" | "file" | "run_id">> {
  if (!run) return dataOf(client.GET("/v1/drafts/{id}", { params: { path: { id } } }));
  const { drafts, coverage, file } = await dataOf(client.GET("/v1/runs/{id}", { params: { path: { id: run } } }));
  const draft = drafts.find((candidate) => candidate.id === id);
  if (!draft) throw new Error("That run has no such draft. Take both ids from get_batch.");
  return { ...draft, coverage, file, run_id: run };
}

const pageOf = (client: Client, id: string, page: number): Promise<{ text: string; state: string }> =>
  dataOf(client.GET("/v1/runs/{id}/pages/{page}", { params: { path: { id, page } } }));

function valueRows({ fields, slots }: Content): Found["rows"] {
  const cells = Object.entries(slots).flatMap(([slot, rows]) =>
    rows.flatMap((row, at) => Object.values(row).map((cell) => ({ ...cell, key: `${slot}.${cell.key}`, row: at + 1 }))),
  );
  return [...Object.values(fields).map((value) => ({ ...value, row: null })), ...cells].map(
    ({ key, row, label, value, fill_state, reason, source }) => ({
      key,
      row,
      label,
      value,
      fill_state,
      reason,
      page: source?.page ?? null,
      snippet: source?.snippet ?? null,
    }),
  );
}

/** The values of the fields, each amount with its currency, and the keys of those that are in doubt. */
async function columnsOf(
  client: Client,
  { id, form: key, form_version: version }: Schemas["DraftSummary"],
  keys: string[],
): Promise<{ columns: Found["rows"][number]; unchecked: string[] }> {
  const columns: Found["rows"][number] = {};
  if (keys.length === 0) return { columns, unchecked: [] };
  const draft = await draftOf(client, id);
  const { definition } = await dataOf(client.GET("/v1/forms/{key}", { params: { path: { key }, query: { version } } }));
  for (const field of keys) {
    columns[field] = draft.fields[field]?.value ?? null;
    const money = definition.fields.find((each) => each.key === field && each.type === "money");
    if (!money || columns[field] === null) continue;
    const page = draft.fields[field]!.source?.page ?? draft.pages[0] ?? 1;
    const currency =
      currencyOf(definition, draft.fields, money) ?? onlyCurrencyIn((await pageOf(client, draft.run_id, page)).text);
    if (currency) columns[currencyColumn(field)] = currency;
  }
  return { columns, unchecked: keys.filter((field) => draft.fields[field]?.fill_state === "needs_review") };
}

export const draftTools: Tool[] = [
  tool({
    name: "search_drafts",
    effect: "read",
    topic: "drafts",
    description:
      "Finds drafts by words in their values, file name or reference, newest first. A draft with duplicate_of repeats another.",
    input: z.object({
      q: z.string().max(200).optional(),
      form: z.string().optional(),
      batch_id: idOf("bat", "start_intake or list_batches").optional(),
      fields: z
        .array(z.string())
        .max(12)
        .optional()
        .describe("Field keys whose values to add as columns. Needs the scope review."),
      cursor,
    }),
    async run(client, { fields = [], ...query }) {
      const { items, next_cursor } = await dataOf(
        client.GET("/v1/drafts", { params: { query: { ...query, limit: SEARCH_PAGE } } }),
      );
      const rows: Found["rows"] = [];
      for (const item of items) {
        const { id, run_id, file, form, status, duplicate_of, counts } = item;
        const { columns, unchecked } = await columnsOf(client, item, fields);
        rows.push({
          file,
          form,
          ...columns,
          status,
          to_check: counts.needs_review,
          unchecked: unchecked.join(", ") || null,
          duplicate_of,
          draft_id: id,
          run_id,
        });
      }
      return { title: "Drafts", rows, next_cursor };
    },
  }),
  tool({
    name: "get_draft",
    effect: "read",
    topic: "drafts",
    description:
      "A draft's values, each with its state and the passage that it came from, and how much of the file was read.",
    input: z.object({
      draft_id: draftId,
      run_id: runId.optional().describe("Only for a key without the scope review."),
    }),
    async run(client, { draft_id, run_id }) {
      const draft = await draftOf(client, draft_id, run_id);
      const { form, status, duplicate_of, coverage, counts, slot_states } = draft;
      const slots = Object.fromEntries(
        Object.entries(slot_states).map(([key, { fill_state, reason }]) => [key, { fill_state, reason }]),
      );
      return {
        title: draft.file,
        about: { draft_id, run_id: draft.run_id, form, status, duplicate_of, coverage, counts, slots },
        rows: valueRows(draft),
      };
    },
  }),
  tool({
    name: "get_history",
    effect: "read",
    topic: "drafts",
    description: "Who set each value of a draft, and when.",
    input: z.object({ draft_id: draftId, key: z.string().optional() }),
    async run(client, { draft_id, key }) {
      const { items } = await dataOf(
        client.GET("/v1/drafts/{id}/history", { params: { path: { id: draft_id }, query: { key } } }),
      );
      return {
        title: "History",
        rows: items.map(({ at, actor, key, column, value }) => ({
          at,
          actor,
          key,
          column,
          value: value?.value ?? null,
        })),
      };
    },
  }),
  tool({
    name: "read_page",
    effect: "read",
    topic: "drafts",
    description: "The lines of one page of a draft's document.",
    input: z.object({ run_id: runId, page: z.int().min(1) }),
    async run(client, { run_id, page }) {
      const { text, state } = await pageOf(client, run_id, page);
      return { title: `Page ${page}`, about: { state }, rows: text.split(/\n+/).map((line) => ({ line })) };
    },
  }),
];
