// 500 drafts to a target that misbehaves in every known way, while the deliver process is killed.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createHash } from "node:crypto";
import { expect, it, onTestFinished, vi } from "vitest";
import { repeat, sweepTasks } from "../../libs/stage/src/sweep.ts";
import { ALLOW_LOOPBACK, businessSystem, deskOf, HANG } from "../api/delivery.testkit.ts";
import { startServer } from "../api/server.testkit.ts";
import { bin } from "../pipeline/machine.testkit.ts";

const SEED = process.env.TEST_SEED ?? "1";
const DRAFTS = 500;
const [TIMEOUT_MS, SETTLE_MS] = [800, 1500];
/** The process is killed while these requests are in the target's hands. */
const KILLS = { 60: "before", 200: "after", 340: "after" };
const FAULTS = ["commit, hang", "hang", "commit, 500", "500", "429", "commit late", "renumber", "alter"];
const FAULT_SHARE = 0.4;

/** From 0 to 1, by the seed and the request alone, so that timing does not change a draft's fate. */
const chance = (...parts) =>
  createHash("sha256")
    .update([SEED, ...parts].join())
    .digest()
    .readUInt32BE() /
  2 ** 32;

const server = await startServer({ services: [], env: ALLOW_LOOPBACK });

function deliverProcess() {
  const start = () =>
    spawn(process.execPath, [bin, "service", "deliver"], { env: server.platform.env, stdio: "inherit" });
  let child = start();
  onTestFinished(async () => void (child.kill("SIGKILL") && (await once(child, "exit"))));
  return () => {
    child.kill("SIGKILL");
    child = start();
  };
}

it(`delivers ${DRAFTS} drafts with no duplicate, no loss and no false "verified" (seed ${SEED})`, async () => {
  await using system = await businessSystem();
  const desk = await deskOf(server, { ...system.target, timeout_ms: TIMEOUT_MS, settle_ms: SETTLE_MS, concurrency: 8 });
  const { store } = server.platform;
  // In a cluster the orchestrator hands a dead worker's tasks on.
  const sweeper = repeat(server.platform, 1000, () => sweepTasks(server.platform));
  onTestFinished(() => sweeper.stop());
  const killAndRestart = deliverProcess();

  const [requests, altered, seen] = [new Map(), new Set(), new Set()];
  system.onCreate = (body, commit) => {
    const { number } = body.fields;
    requests.set(number, (requests.get(number) ?? 0) + 1);
    const kill = KILLS[system.posts.length];
    if (kill) {
      if (kill === "after") commit();
      killAndRestart();
      return HANG;
    }
    const fault = FAULTS[Math.floor((chance(number, requests.get(number)) / FAULT_SHARE) * FAULTS.length)];
    seen.add(fault);
    if (fault?.startsWith("commit,")) commit();
    if (fault === "commit late") setTimeout(() => commit(), TIMEOUT_MS + chance(number) * SETTLE_MS * 0.5);
    if (fault?.endsWith("500")) return [500, {}];
    if (fault === "429") return [429, {}, { "retry-after": "0" }];
    if (fault === "alter")
      return altered.add(number) && [201, { id: commit({ ...body, fields: { ...body.fields, amount: "0.01" } }).id }];
    if (fault !== "renumber") return fault && HANG;
    // The id that it gives out goes to the next record.
    commit().id = 1_000_000 + system.records.length;
    return [201, { id: --system.nextId }];
  };

  const numbers = Array.from({ length: DRAFTS }, (_, at) => `N-${at}`);
  const lines = [
    { item: "Fare", price: "6.25" },
    { item: "Fare", price: "6.25" },
  ];
  const drafts = await desk.plant(...numbers.map((number) => ({ number, date: "2026-11-03", amount: "12.50", lines })));
  const numberOf = new Map(drafts.map((id, at) => [id, numbers[at]]));
  const waiting = [...drafts];
  async function confirmEach() {
    for (let draft; (draft = waiting.shift());) {
      const confirmation = { preview_id: (await desk.preview(draft)).id };
      const [first, second] = await Promise.all([1, 2].map(() => desk.ok("POST", "/v1/deliveries", confirmation)));
      expect(second.id).toBe(first.id);
    }
  }

  let pauses = 0;
  async function resumeUntilOver() {
    if ((await desk.ok("GET", "/v1/targets/erp")).paused && ++pauses) await desk.ok("POST", "/v1/targets/erp/resume");
    const over = { OR: [{ step: null }, { step: "look", needsPerson: true }] };
    expect(await store.tenant(desk.tenantId, ({ db }) => db.delivery.count({ where: over }))).toBe(DRAFTS);
  }
  await Promise.all([confirmEach(), confirmEach(), vi.waitFor(resumeUntilOver, { timeout: 500_000, interval: 1000 })]);

  const deliveries = [];
  for (let cursor = ""; cursor !== null;) {
    const page = await desk.ok("GET", `/v1/deliveries?limit=200&cursor=${cursor}`);
    deliveries.push(...page.items);
    cursor = page.next_cursor;
  }
  const recordsOf = Map.groupBy(system.records, (record) => record.fields.number);
  const readBack = new Set(system.reads);
  expect(deliveries).toHaveLength(DRAFTS);
  expect([...seen]).toEqual(expect.arrayContaining(FAULTS));
  expect(system.posts.length).toBeGreaterThan(Math.max(...Object.keys(KILLS).map(Number)));
  expect([...recordsOf].filter(([, records]) => records.length > 1)).toEqual([]);
  for (const delivery of deliveries) {
    const number = numberOf.get(delivery.draft_id);
    const [record] = recordsOf.get(number) ?? [];
    const isRead = { state: altered.has(number) ? "mismatch" : "verified", record_id: String(record?.id) };
    expect(delivery).toMatchObject(record ? isRead : { state: "unknown", needs_person: true, sends: 2 });
    expect(readBack.has(record)).toBe(record !== undefined);
  }
  const counts = Object.entries(Object.groupBy(deliveries, ({ state }) => state)).map(
    ([state, { length }]) => `${length} ${state}`,
  );
  console.log(`${counts.join(", ")}; ${system.posts.length} requests, ${pauses} pauses`);
});
