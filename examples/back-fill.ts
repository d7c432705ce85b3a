// Sends files through a form as one batch, waits, and prints what became of each record.
// FORMWRIGHT_API_KEY=… node examples/back-fill.ts SERVER FORM FILE…
import { openAsBlob } from "node:fs";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

interface Entry {
  file: string;
  records: { outcome: string; step: string; code: string | null; message: string | null; is_open: boolean }[];
}

const [server, form, ...files] = process.argv.slice(2);

async function call<Reply>(path: string, body?: Blob | string): Promise<Reply> {
  const headers = { authorization: `Bearer ${process.env.FORMWRIGHT_API_KEY}` };
  const reply = await fetch(`${server}${path}`, { headers, ...(body && { method: "POST", body }) });
  if (!reply.ok) throw new Error(`${path}: ${await reply.text()}`);
  return (await reply.json()) as Reply;
}

async function reportOf(batch: string, cursor = ""): Promise<Entry[]> {
  const page = await call<{ items: Entry[]; next_cursor: string | null }>(
    `/v1/batches/${batch}/report?limit=200&cursor=${cursor}`,
  );
  return [...page.items, ...(page.next_cursor ? await reportOf(batch, page.next_cursor) : [])];
}

const documents: string[] = [];
for (const file of files) {
  const path = `/v1/documents?name=${encodeURIComponent(basename(file))}`;
  await call<{ id: string }>(path, await openAsBlob(file)).then(
    ({ id }) => documents.push(id),
    (error: Error) => console.error(error.message),
  );
}
const batch = await call<{ id: string }>("/v1/batches", JSON.stringify({ form, documents }));

let report: Entry[];
do {
  await sleep(1000);
  report = await reportOf(batch.id);
} while (report.some(({ records }) => records.some((record) => record.is_open)));

for (const { file, records } of report.toReversed()) {
  for (const { outcome, step, code, message } of records)
    console.log([file, outcome, step, code, message].join("\t").trim());
}
