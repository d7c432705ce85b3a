// A small business system that keeps records in SQLite: enough to see a delivery go to `verified`.
// It does no de-duplication of its own. See docs/delivery.md.
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { DatabaseSync } from "node:sqlite";
import { json } from "node:stream/consumers";
import { parseArgs } from "node:util";

const { values: options } = parseArgs({
  options: { port: { type: "string", default: "4010" }, data: { type: "string", default: "example-target.sqlite" } },
});

const db = new DatabaseSync(options.data);
db.exec(`
  CREATE TABLE IF NOT EXISTS records (id INTEGER PRIMARY KEY, key TEXT, fields TEXT NOT NULL, slots TEXT NOT NULL);
  CREATE INDEX IF NOT EXISTS records_by_key ON records (key)`);

const recordOf = ({ id, fields, slots }: Record<string, unknown>): object => ({
  id,
  fields: JSON.parse(fields as string),
  slots: JSON.parse(slots as string),
});

async function create(request: IncomingMessage): Promise<[number, unknown]> {
  const body = (await json(request).catch(() => null)) as Record<string, unknown> | null;
  if (typeof body?.idempotency_key !== "string" || !body.fields)
    return [422, { error: "Send {idempotency_key, fields, slots}." }];
  const insert = db.prepare("INSERT INTO records (key, fields, slots) VALUES (?, ?, ?)");
  const { lastInsertRowid } = insert.run(
    body.idempotency_key,
    JSON.stringify(body.fields),
    JSON.stringify(body.slots ?? {}),
  );
  return [201, { id: lastInsertRowid }];
}

async function answer(request: IncomingMessage): Promise<[number, unknown]> {
  const url = URL.parse(request.url ?? "", "http://127.0.0.1");
  if (url?.pathname === "/records") {
    if (request.method === "POST") return create(request);
    const key = url.searchParams.get("key");
    const rows =
      key === null
        ? db.prepare("SELECT * FROM records").all()
        : db.prepare("SELECT * FROM records WHERE key = ?").all(key);
    return [200, rows.map(recordOf)];
  }
  const [, id = ""] = /^\/records\/(\d+)$/.exec(url?.pathname ?? "") ?? [];
  const row = db.prepare("SELECT * FROM records WHERE id = ?").get(id);
  return row ? [200, recordOf(row)] : [404, { error: "There is no such record." }];
}

const server = createServer((request, response) => {
  void answer(request).then(([status, body]) =>
    response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(body)),
  );
});
server.listen(Number(options.port), "127.0.0.1", () => {
  console.log(`The example target is at http://127.0.0.1:${(server.address() as AddressInfo).port}/records`);
});
