import { expect, onTestFinished, test } from "vitest";
import { migrate, withClient } from "./migrate.ts";
import { createScratch } from "./scratch.ts";

test("upgrading gives no key more than it had, and forgets only the references of what was deleted", async () => {
  const scratch = await createScratch(undefined);
  onTestFinished(() => scratch.remove());
  const rowsOf = (sql) =>
    withClient(scratch.database, async (client) => {
      await client.query("SET formwright.tenant = '*'");
      return (await client.query(sql)).rows;
    });
  await migrate(scratch.database, ["0001_initial", "0002_append_only_audit"]);
  await rowsOf(`
    INSERT INTO users (tenant_id, name, scopes) VALUES ('t', 'ann', '{review}');
    INSERT INTO credentials (id, tenant_id, kind, hash, name, user_name, scopes)
      VALUES ('1', 't', 'key', '1', 'k', 'ann', '{review,admin}'), ('2', 't', 'key', '2', 'k', NULL, '{admin}');
    INSERT INTO documents (id, tenant_id, name, content, size) VALUES ('d', 't', 'a.pdf', 'c', 1);
    INSERT INTO runs (id, tenant_id, document_id, options, report) VALUES ('kept', 't', 'd', '{}', '{}');
    INSERT INTO webhooks (id, tenant_id, url, secret_sealed) VALUES ('w', 't', 'u', 's');
    INSERT INTO webhook_messages (id, tenant_id, webhook_id, type, body, attempts, created_at)
      SELECT id, 't', 'w', 'run.ended', '{"data":{"run_id":"' || id || '","reference":"R"}}', '[]', now()
      FROM unnest('{gone,kept}'::text[]) id`);
  await migrate(scratch.database);
  expect(await rowsOf("SELECT scopes FROM credentials ORDER BY id")).toEqual([
    { scopes: ["review"] },
    { scopes: ["admin"] },
  ]);
  expect(await rowsOf("SELECT body::json -> 'data' AS data FROM webhook_messages ORDER BY id")).toEqual([
    { data: { run_id: "gone", reference: null } },
    { data: { run_id: "kept", reference: "R" } },
  ]);
});
