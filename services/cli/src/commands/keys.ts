import { nameSchema, OPERATOR, scopeSchema } from "@formwright/api/access/caller";
import { createKey, ensureTenant } from "@formwright/api/access/credentials";
import { CodedError } from "@formwright/contracts/failure";
import { migrate } from "@formwright/store/migrate";
import { openStore } from "@formwright/store/store";
import { z } from "zod";
import { homeFolder, homeGround } from "../home.ts";

const optionsSchema = z.object({
  tenant: nameSchema,
  scopes: z
    .string()
    .transform((list) => list.split(/[\s,]+/).filter(Boolean))
    .pipe(z.array(scopeSchema).min(1, "name at least one")),
  user: nameSchema.optional(),
  name: nameSchema.optional(),
  home: z.string().optional(),
});

export async function createKeyCommand(options: unknown): Promise<void> {
  const { data, error } = optionsSchema.safeParse(options);
  if (error)
    throw new CodedError("invalid_option", `--${String(error.issues[0]!.path[0])}: ${error.issues[0]!.message}.`);
  await using cleanUp = new AsyncDisposableStack();
  // A key needs only the database, so with one named no home folder is made.
  const ground = process.env.DATABASE_URL ? undefined : await homeGround(process.env, homeFolder(data.home), "guest");
  cleanUp.defer(() => ground?.release());
  const env = ground?.env ?? process.env;
  const database = { url: env.DATABASE_URL!, schema: env.FORMWRIGHT_DATABASE_SCHEMA || "public" };
  await migrate(database);
  const store = cleanUp.adopt(await openStore(database, 1), (opened) => opened.close());
  const key = await store.tenant(await ensureTenant(store, data.tenant), (scope) => createKey(scope, OPERATOR, data));
  console.log(key.secret);
}
