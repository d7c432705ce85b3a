// A batch of different documents, sent as a careful client would, and what must be true of them afterwards.
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "vitest";
import { bin, fixture, root } from "../pipeline/machine.testkit.ts";
import { eventually, launch } from "./servers.testkit.ts";

const annex = "附件\n仪器设备每半年检查一次。";

/** Every document differs in its bytes, so that none is spared its OCR as another's duplicate. */
export function documents(count) {
  const marked = (path, at) => Buffer.concat([readFileSync(path), Buffer.from(`\n%${at}\n`)]);
  return Array.from({ length: count }, (_, at) => {
    if (at % 20 === 3) return marked(join(root, "samples/project-application.pdf"), at);
    if (at % 10 === 5) return marked(fixture("08-grid-digital.pdf"), at);
    const pages = [
      `项目名称：第${at}号平台\n项目编号：KY-${at}`,
      ...Array(at % 9).fill(annex),
      `总投资：${at + 1}.5万元`,
    ];
    return Buffer.from(pages.join("\f"));
  });
}

export const formwright = (args, env) =>
  execFileSync(process.execPath, [bin, ...args], { env, encoding: "utf8", stdio: "pipe" }).trim();
export const newKey = (tenant, env, ...more) =>
  formwright(["keys", "create", "--tenant", tenant, "--scopes", "intake,review,admin", ...more], env);

/** `formwright serve`, once it answers. */
export async function serve(home, port, env, program = bin) {
  const server = launch(process.execPath, [program, "serve", "--port", port, "--home", home], env);
  await server.printed(/is serving/);
  return server;
}

/** Returns the runs' ids. Each call is repeated under its key until it is answered. */
export async function submit(client, files, accepted = []) {
  for (const bytes of files) {
    const key = randomUUID();
    const post = (path, body) => eventually(() => client.ok("POST", path, body, { "idempotency-key": key }));
    const document = await post("/v1/documents?name=file", bytes);
    accepted.push((await post("/v1/runs", { document_id: document.id, form: "project-application" })).id);
  }
  return accepted;
}

export async function ended(client, id) {
  const hasEnded = async () => {
    const run = await client.ok("GET", `/v1/runs/${id}`);
    expect(["queued", "running"]).not.toContain(run.status);
    return run;
  };
  return eventually(hasEnded, 300_000);
}

/** All that a run says, less its ids. */
export async function outcomeOf(client, id) {
  const { status, coverage, drafts } = await ended(client, id);
  const stream = await client.ok("GET", `/v1/runs/${id}/events`);
  const numbers = [...stream.matchAll(/^id: ?(\d+)$/gm)].map(([, number]) => Number(number));
  expect(numbers).toEqual(numbers.map((_, at) => at + 1));
  const events = [...stream.matchAll(/^event: ?(.*)$/gm)].map(([, type]) => type);
  expect(events.at(-1)).toBe("coverage");
  return {
    status,
    coverage,
    events,
    drafts: drafts.map(({ fields, slots, counts, pages }) => ({ fields, slots, counts, pages })),
  };
}

export async function outcomesOf(client, ids) {
  const outcomes = [];
  for (const id of ids) outcomes.push(await outcomeOf(client, id));
  return outcomes;
}
