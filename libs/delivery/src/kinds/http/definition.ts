import { z } from "zod";
import { dotted } from "../../paths.ts";
import { commonShape, secretNote, type TargetKind, urlSchema } from "../kind.ts";
import { KEY, placeholdersOf } from "../template.ts";

const PAGING = ["page", "offset", "cursor"];
const DEFAULT_CONCURRENCY = 3;

const path = z.string().max(200).optional();
const withId = urlSchema.includes("{id}", "put {id} where the record's id goes");
const headerName = z
  .string()
  .regex(
    /^(?!(host|content-length|connection|keep-alive|transfer-encoding|upgrade|expect)$)[\w!#$%&'*+.^`|~-]+$/i,
    "this header cannot be set",
  );

const findSchema = z.strictObject({
  url: urlSchema.describe(
    "With {idempotency_key} or fields' names, and for a paged list {page}, {offset} or {cursor}.",
  ),
  match: z
    .array(z.string())
    .min(1)
    .optional()
    .describe("The fields that must be equal, where the target cannot search by key."),
  items: path.describe("Where the list is in the reply, if it is not the whole."),
  id: path.describe("Where an item's id is; `id` by default."),
  next: path.describe("Where the next page's address or cursor is. A Link header is followed too."),
  first_page: z.int().min(0).optional().describe("1 by default."),
});

function matchOf({ url, match }: z.infer<typeof findSchema>): string[] {
  const names = placeholdersOf(url).filter((name) => !PAGING.includes(name));
  return match ?? (names.includes(KEY) ? [] : names);
}

const schema = z
  .strictObject({
    kind: z.literal("http"),
    ...commonShape,
    concurrency: z.int().min(1).max(16).optional().describe(`${DEFAULT_CONCURRENCY} by default.`),
    headers: z
      .record(
        headerName,
        z
          .string()
          .max(8000)
          .regex(/^\s*[\x20-\x7e]*\s*$/, "use printable ASCII")
          .nullable(),
      )
      .optional()
      .describe(secretNote),
    create: z.strictObject({
      url: urlSchema.regex(/^[^{}]*$/, "this address takes no {placeholder}"),
      id: path.describe("Where the new record's id is in the reply; `id` by default."),
    }),
    find: findSchema
      .refine(
        (find) => find.url.includes(`{${KEY}}`) || matchOf(find).length > 0,
        `put {${KEY}} in the address, or name fields in \`match\``,
      )
      .refine((find) => find.next || !find.url.includes("{cursor}"), "say in `next` where the reply has the cursor")
      .optional(),
    read: z
      .strictObject({ url: withId, record: path.describe("Where the record is in the reply, if it is not the whole.") })
      .optional(),
    attach: z
      .strictObject({
        url: withId,
        field: z.string().min(1).max(200).optional().describe("The multipart field; `file` by default."),
      })
      .optional(),
  })
  .meta({ id: "HttpTarget" });

export type HttpTarget = z.infer<typeof schema>;

export const httpKind: TargetKind<HttpTarget> = {
  schema,
  secretsAt: "headers",
  pathOf: dotted,
  traits: ({ create, find, read, attach, concurrency = DEFAULT_CONCURRENCY }) => ({
    urls: [create.url, ...[find, read, attach].flatMap((call) => call?.url ?? [])],
    match: find ? matchOf(find) : null,
    concurrency,
    attaches: Boolean(attach),
  }),
  connect: async (definition, surroundings) => (await import("./connector.ts")).connectHttp(definition, surroundings),
};
