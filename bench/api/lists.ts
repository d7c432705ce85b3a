// Lists, searches and exports over many drafts, which are copies of one real run.
import { withClient } from "../../libs/store/src/migrate.ts";
import { freshCopy, percentile, startServer, timed } from "./server.ts";

const DRAFTS = 100_000;
/** Postgres may change to a kept plan after five. */
const TRIES = 15;

/** Copies a table's one row, with some columns changed. */
const copies = (table: string, changes: Record<string, string>): string => `
  CREATE TEMPORARY TABLE copies AS SELECT * FROM ${table}, generate_series(1, ${DRAFTS}) AS n;
  UPDATE copies SET ${Object.entries(changes)
    .map(([column, value]) => `${column} = ${value}`)
    .join(", ")};
  ALTER TABLE copies DROP COLUMN n; INSERT INTO ${table} SELECT * FROM copies; DROP TABLE copies;`;
const numbered = (prefix: string): string => `'${prefix}' || lpad(n::text, 32, '0')`;

const PATHS = [
  "/v1/drafts",
  "/v1/drafts?cursor=drf_00000000000000000000000000000500",
  "/v1/drafts?status=submitted",
  "/v1/drafts?form=receipt",
  "/v1/drafts?needs_look=true",
  "/v1/drafts?q=foxglove",
  "/v1/drafts?q=needle-77777",
  "/v1/drafts?reference=ref-77777",
  "/v1/runs",
  "/v1/runs?q=needle-77777",
  "/v1/runs?status=failed",
  "/v1/statistics",
];

export async function measureLists(): Promise<void> {
  await using server = await startServer();
  const [owner, newcomer] = [server.tenant("large"), server.tenant("large", "newcomer")];
  await owner.extract("invoice", freshCopy("invoice.pdf"));
  const search = "search || 'needle-' || n";
  await withClient({ url: server.databaseUrl, schema: "public" }, (client) =>
    client.query(`BEGIN; SELECT set_config('formwright.tenant', '*', true);
      ${copies("documents", { id: numbered("doc_"), content: "md5(n::text)" })}
      ${copies("runs", { id: numbered("run_"), document_id: numbered("doc_"), fingerprint: "md5(n::text)", reference: "'ref-' || n", search })}
      ${copies("drafts", { id: numbered("drf_"), run_id: numbered("run_"), identity: "md5(n::text)", search })} COMMIT; ANALYZE`),
  );
  async function fetchAll(path: string, key: string): Promise<void> {
    const response = await fetch(server.url + path, { headers: { authorization: `Bearer ${key}` } });
    if (!response.ok) throw new Error(`${path} was answered with ${response.status}.`);
    await response.body!.pipeTo(new WritableStream());
  }
  async function show(path: string, key: string, note = "", tries = TRIES): Promise<void> {
    const times: number[] = [];
    while (times.length < tries) times.push(await timed(() => fetchAll(path, key)));
    console.log(`${percentile(times, 0.5).toFixed(0).padStart(6)} ms  ${path}${note}`);
  }
  console.log(`With ${DRAFTS.toLocaleString("en")} drafts in the tenant:`);
  for (const path of PATHS) await show(path, owner.key);
  for (const path of ["/v1/drafts", "/v1/runs"]) await show(path, newcomer.key, ", for a user who may see none");
  await show("/v1/drafts/export?format=csv", owner.key, "", 1);
}
