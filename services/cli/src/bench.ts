// Runs files from the local disk through a machine's pipeline.
import { open } from "node:fs/promises";
import { layoutsOf, shelfOf } from "@formwright/blobs/shelf";
import type { RunEvent } from "@formwright/contracts/events";
import { CodedError } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import type { Result, RunOptions } from "@formwright/contracts/result";
import { addDocument, tooLarge } from "@formwright/intake/documents";
import { followRun, untilEnded } from "@formwright/intake/event-log";
import { putForm } from "@formwright/intake/forms";
import { createRun, resultOf } from "@formwright/intake/runs";
import type { Layout } from "@formwright/page/layout";
import { newId } from "@formwright/runtime/ids";
import { readLimits } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import { resultOfFile } from "./refusal.ts";

export interface FileRun {
  file: string;
  /** With none, the pages are only read. */
  forms: Form[];
  password?: string;
  options?: Partial<RunOptions>;
  onEvent?(event: RunEvent): void;
}

export interface Bench {
  platform: Platform;
  tenantId: string;
  /** A file that cannot be read gives a failed result. */
  run(run: FileRun): Promise<Result>;
  /** Every page of a file. Throws if it cannot be read. */
  read(file: string, password?: string): Promise<Layout[]>;
}

export async function benchOn(platform: Platform): Promise<Bench> {
  const { store, blobs } = platform;
  const tenantId = newId("ten");
  await store.system((db) => db.tenant.create({ data: { id: tenantId, name: tenantId }, select: { id: true } }));
  const formIds = new Map<Form, Promise<string>>();
  const idOf = (form: Form): Promise<string> => {
    if (!formIds.has(form))
      formIds.set(
        form,
        store.tenant(tenantId, async (scope) => (await putForm(scope, form)).id),
      );
    return formIds.get(form)!;
  };

  async function upload({ file, password }: FileRun): Promise<string> {
    await using handle = await open(file);
    const limit = readLimits(platform.env).fileBytes;
    if ((await handle.stat()).size > limit) throw tooLarge(limit);
    return await addDocument(platform, tenantId, {
      name: file,
      password,
      body: handle.createReadStream({ autoClose: false, highWaterMark: 2 ** 20 }),
    });
  }

  async function runToEnd(request: FileRun): Promise<Result> {
    const [documentId, formIds] = await Promise.all([upload(request), Promise.all(request.forms.map(idOf))]);
    const runId = await store.tenant(tenantId, (scope) =>
      createRun(scope, platform, { documentId, formIds, options: request.options }),
    );
    if (request.onEvent)
      for await (const events of followRun(store, tenantId, runId, 0))
        for (const event of events) request.onEvent(event);
    else await untilEnded(store, tenantId, runId);
    return (await store.tenant(tenantId, (scope) => resultOf(scope, runId)))!;
  }

  const run = (request: FileRun): Promise<Result> =>
    resultOfFile(
      request.file,
      request.forms.map(({ key }) => key),
      runToEnd(request),
    );

  async function read(file: string, password?: string): Promise<Layout[]> {
    const { id, error, coverage } = await run({
      file,
      password,
      forms: [],
      options: { pageCap: readLimits(platform.env).pages },
    });
    if (error) throw new CodedError(error.code, error.message);
    const { content } = await store.tenant(tenantId, ({ db }) =>
      db.document.findFirstOrThrow({ where: { runs: { some: { id } } } }),
    );
    return layoutsOf(shelfOf(blobs, tenantId, content), id, coverage.pages_read);
  }

  return { platform, tenantId, run, read };
}
