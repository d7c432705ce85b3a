import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { asSuperuser } from "./embedded/postgres.ts";
import { migrate, withClient } from "./migrate.ts";
import { createScratch } from "./scratch.ts";
import { openStore } from "./store.ts";

let scratch;
beforeAll(async () => (scratch = await createScratch(undefined)));
afterAll(() => scratch.remove());

describe.for([
  ["a plain role", () => scratch.database],
  ["a superuser", () => ({ url: asSuperuser(scratch.database.url), schema: "as_superuser" })],
])("connected as %s", ([, databaseOf]) => {
  let store;
  beforeAll(async () => {
    await Promise.all([1, 2, 3, 4].map(() => migrate(databaseOf())));
    store = await openStore(databaseOf(), 2);
    await store.system((db) =>
      db.organisation.createMany({ data: ["a", "b"].map((tenantId) => ({ tenantId, id: "1", name: tenantId })) }),
    );
  });
  afterAll(() => store.close());

  test("a query with no filter sees only its own tenant's rows", async () => {
    expect(await store.tenant("a", ({ db }) => db.organisation.findMany())).toMatchObject([{ name: "a" }]);
    expect(await store.tenant("c", ({ db }) => db.organisation.deleteMany())).toEqual({ count: 0 });
  });

  test("a row cannot be written into another tenant", async () => {
    const write = store.tenant("a", ({ db }) =>
      db.organisation.create({ data: { tenantId: "b", id: "2", name: "x" } }),
    );
    await expect(write).rejects.toThrow(/row-level security/);
  });
});

test("outside a tenant's transaction nothing is visible", async () => {
  expect((await withClient(scratch.database, (client) => client.query("SELECT FROM organisations"))).rowCount).toBe(0);
});

test("a database that a later release has migrated is refused", async () => {
  await withClient(scratch.database, (client) => client.query("INSERT INTO migrations (name) VALUES ('9999_later')"));
  await expect(migrate(scratch.database)).rejects.toMatchObject({ code: "database_too_new" });
});

test("the embedded server takes only its random password, and stores UTF-8", async () => {
  const password = readFileSync(join(scratch.folder, "postgres/password"), "utf8");
  await expect(
    withClient({ ...scratch.database, url: scratch.database.url.replace(password, "postgres") }, async () => {}),
  ).rejects.toThrow(/password/);
  expect((await withClient(scratch.database, (client) => client.query("SHOW server_encoding"))).rows).toEqual([
    { server_encoding: "UTF8" },
  ]);
});
