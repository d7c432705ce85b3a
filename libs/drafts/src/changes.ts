// What a person asks to have changed in a draft.
import { scalarSchema } from "@formwright/contracts/draft";
import { z } from "zod";

const MAX_SNIPPET_LENGTH = 20_000;
const MAX_BOXES = 500;
const MAX_ROWS = 10_000;

export const chosenSourceSchema = z
  .object({
    snippet: z.string().min(1).max(MAX_SNIPPET_LENGTH),
    page: z.int32().min(1),
    boxes: z
      .array(z.array(z.number().min(0).max(1)).length(4))
      .max(MAX_BOXES)
      .default([]),
  })
  .meta({ id: "ChosenSource", description: "Words of the document. They must be on that page." });

const valueChangeSchema = z
  .union([
    scalarSchema,
    z
      .strictObject({
        value: scalarSchema,
        source: chosenSourceSchema.optional(),
        accept: z.literal(true).optional().describe("Takes it even if it fails a check or a rule."),
      })
      .meta({ id: "SourcedValue" }),
    z
      .strictObject({ accept: z.literal(true) })
      .meta({ id: "Acceptance", description: "Takes a doubtful value as it stands." }),
  ])
  .meta({ id: "ValueChange", description: "A value as typed; null empties it." });

const rowChangeSchema = z
  .strictObject({
    slot: z.string(),
    id: z
      .string()
      .regex(/^[\w-]{1,64}$/)
      .optional()
      .describe("One of the slot's `row_ids`. With none, a row is added."),
    add: z.boolean().optional().describe("Adds a row under the `id` given."),
    remove: z.boolean().optional(),
    cells: z.record(z.string(), valueChangeSchema).optional(),
  })
  .meta({ id: "RowChange" });

export const draftChangesSchema = z
  .strictObject({
    fields: z.record(z.string(), valueChangeSchema).optional(),
    rows: z.array(rowChangeSchema).max(MAX_ROWS).optional(),
    accept_slots: z
      .array(z.string())
      .optional()
      .describe("Tables that are whole, although the run could not read to their end."),
  })
  .meta({ id: "DraftChanges" });

export type ValueChange = z.infer<typeof valueChangeSchema>;
export type RowChange = z.infer<typeof rowChangeSchema>;
export type DraftChanges = z.infer<typeof draftChangesSchema>;
