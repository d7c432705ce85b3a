import { z } from "zod";
import { commonShape, secretNote, type TargetKind, urlSchema } from "../kind.ts";

const label = z.string().min(1).max(200);
const address = urlSchema.regex(/^[^{}]*$/, "this address takes no {placeholder}");

const schema = z
  .strictObject({
    kind: z.literal("browser"),
    ...commonShape,
    quiet_ms: z
      .int()
      .min(50)
      .max(30_000)
      .optional()
      .describe("A page has settled when nothing has loaded or changed for this long; 500 by default."),
    origins: z.array(address).max(50).optional().describe("Other sites that the pages need, such as a CDN."),
    harmless: z
      .array(address)
      .max(50)
      .optional()
      .describe("Beginnings of addresses to which the pages POST only to read."),
    credentials: z
      .record(label, z.string().max(1000).nullable())
      .optional()
      .describe(`By label, the account's name first. ${secretNote}`),
    login: z.strictObject({ url: address, button: label }).optional(),
    create: z.strictObject({
      url: address,
      button: label.describe("The one that saves."),
      add_row: z.record(label, label).optional().describe("For each table, the button that adds a row."),
      save_url: address.optional().describe("How the save request's address begins; by default, the form's origin."),
    }),
    find: z.strictObject({
      url: urlSchema.describe("The list of records, in which each row links to its record."),
      table: label.optional().describe("The list's name, if the page has several tables."),
      match: z
        .array(z.string())
        .min(1)
        .optional()
        .describe("The fields that must be equal, where the key has no place in the form."),
      more: label.optional().describe("The button or link that shows more rows."),
      end: label.optional().describe("Text that the page shows once the list is whole, also when it is empty."),
    }),
  })
  .refine(
    ({ mapping, form_mappings }) => mapping ?? form_mappings,
    "give a mapping from the form's keys to the page's labels",
  )
  .refine(
    ({ find, mapping, form_mappings = {} }) =>
      find.match ?? [mapping, ...Object.values(form_mappings)].every((each) => !each || each.idempotency_key),
    "give the idempotency key a place in the mapping, or name fields in `find.match`",
  )
  .meta({ id: "BrowserTarget" });

export type BrowserTarget = z.infer<typeof schema>;

export const browserKind: TargetKind<BrowserTarget> = {
  schema,
  secretsAt: "credentials",
  pathOf: (to) => [to],
  traits: ({ create, find, login, origins = [] }) => ({
    urls: [create.url, find.url, ...[login?.url, create.save_url].filter((url) => url !== undefined), ...origins],
    match: find.match ?? [],
    concurrency: 1,
    attaches: false,
    needsMapping: true,
  }),
  account: ({ login, create }, credentials) =>
    `${new URL((login ?? create).url).origin} ${Object.values(credentials)[0] ?? ""}`,
  connect: async (definition, surroundings) =>
    (await import("./connector.ts")).connectBrowser(definition, browserKind.traits(definition).urls, surroundings),
};
