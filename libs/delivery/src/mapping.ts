import { scalarSchema } from "@formwright/contracts/draft";
import { z } from "zod";

const place = z.string().min(1).max(200);

const cellSchema = z
  .strictObject({
    to: place,
    as: z.literal("number").optional().describe("Sends money or a decimal as a JSON number instead of a string."),
    values: z.record(z.string(), scalarSchema).optional().describe("The target's own code for each value."),
    date_format: z
      .string()
      .regex(/^(?=.*YYYY)(?=.*MM)(?=.*DD)/, "use YYYY, MM and DD")
      .optional(),
    decimals: z.int().min(0).max(20).optional().describe("How many decimals the target keeps."),
    max_length: z.int().min(1).optional().describe("How many characters the target keeps."),
  })
  .meta({ id: "CellMapping" });

const cellsSchema = z.record(z.string(), z.union([place, cellSchema]));

export const mappingSchema = z
  .strictObject({
    idempotency_key: place.optional().describe("Where the key goes. HTTP targets also get it as a header."),
    fields: cellsSchema.optional(),
    slots: z.record(z.string(), z.strictObject({ to: place, columns: cellsSchema })).optional(),
    constants: z.record(place, scalarSchema).optional(),
  })
  .meta({ id: "Mapping", description: "From the form's keys to the target's. What it does not name is not sent." });

export type CellMapping = z.infer<typeof cellSchema>;
export type CellsMapping = z.infer<typeof cellsSchema>;
export type Mapping = z.infer<typeof mappingSchema>;
