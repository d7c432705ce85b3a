// What a NAME.truth.json holds.
import { scalarSchema } from "@formwright/contracts/draft";
import { z } from "zod";

/** A list holds equally right readings. Null means that nothing may be filled. */
const readingsSchema = z.union([scalarSchema, z.array(scalarSchema).min(1)]);
const valuesSchema = z.record(z.string(), readingsSchema);

export const truthSchema = z.object({
  /** A built-in key, a form file beside the case, or a definition. */
  form: z.union([z.string(), z.looseObject({})]).optional(),
  password: z.string().optional(),
  /** Whether case and punctuation make no difference. */
  loose: z.boolean().default(false),
  drafts: z.array(
    z.object({
      fields: valuesSchema,
      slots: z.record(z.string(), z.array(valuesSchema)).default({}),
      /** The fields, slots and `slot.column`s that must not be filled, such as one with a wrong check digit. */
      flag: z.array(z.string()).default([]),
    }),
  ),
});

export type Truth = z.infer<typeof truthSchema>;
export type Readings = z.infer<typeof readingsSchema>;
export type TrueRow = z.infer<typeof valuesSchema>;
