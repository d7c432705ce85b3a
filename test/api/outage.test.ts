import { once } from "node:events";
import { connect, createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { openStore } from "../../libs/store/src/store.ts";
import { start } from "../../services/api/src/service.ts";
import { clientOf, startServer } from "./server.testkit.ts";

const server = await startServer({ services: [], env: { FORMWRIGHT_LOG_LEVEL: "error" } });

/** An API whose way to Postgres can be cut: while a statement is on its way, and for all new connections. */
async function replicaBehindRelay() {
  const { DATABASE_URL, FORMWRIGHT_DATABASE_SCHEMA: schema } = server.platform.env;
  const [postgres, url] = [new URL(DATABASE_URL), new URL(DATABASE_URL)];
  const line = { isCut: false };
  const relay = createServer((near) => {
    const far = connect(Number(postgres.port), postgres.hostname);
    near.on("data", (bytes) => (line.isCut ? near.destroy() : far.write(bytes)));
    far.pipe(near);
    for (const [one, other] of [
      [near, far],
      [far, near],
    ])
      one.on("error", () => {}).on("close", () => other.destroy());
  });
  await once(relay.listen(0, "127.0.0.1"), "listening");
  url.host = `127.0.0.1:${relay.address().port}`;
  const store = await openStore({ url: url.href, schema }, 4);
  const api = await start({ ...server.platform, store });
  onTestFinished(() =>
    api
      .stop()
      .then(() => store.close())
      .then(() => void relay.close()),
  );
  return { url: api.url, line, relay };
}

test("while Postgres is away calls get 503 with Retry-After, and afterwards they work again", async () => {
  const { url, line, relay } = await replicaBehindRelay();
  const client = clientOf(url, (await server.as("acme")).key);
  const calls = [
    () => client.get("/v1/runs/none"),
    () => client.get("/v1/drafts"),
    () => client.post("/v1/documents", "text"),
    () => client.get("/readyz"),
  ];
  const statuses = async () => (await Promise.all(calls.map((call) => call()))).map(({ status }) => status);
  expect(await statuses()).toEqual([404, 200, 201, 200]);
  line.isCut = true;
  for (const _ of ["in use", "new"]) expect(await statuses()).toEqual([503, 503, 503, 503]);
  const { port } = relay.address();
  relay.close();
  expect(await statuses()).toEqual([503, 503, 503, 503]);
  expect((await client.get("/v1/drafts")).headers.get("retry-after")).toBe("1");
  expect((await client.get("/healthz")).status).toBe(200);
  line.isCut = false;
  relay.listen(port, "127.0.0.1");
  await vi.waitFor(async () => expect(await statuses()).toEqual([404, 200, 201, 200]), { timeout: 10_000 });
});
