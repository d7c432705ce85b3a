// `extract --server`: the same command, with a server doing the work.
import { randomUUID } from "node:crypto";
import { openAsBlob } from "node:fs";
import { access, constants, stat } from "node:fs/promises";
import { basename } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import { ApiError, type Client, dataOf, rawBody, runEvents, type Schemas } from "@formwright/client/client";
import type { RunEvent } from "@formwright/contracts/events";
import { CodedError } from "@formwright/contracts/failure";
import type { Form } from "@formwright/contracts/form";
import { hasEnded, type Result } from "@formwright/contracts/result";
import { documentsNamed, formNamed } from "../inputs.ts";
import { printResults, type RunOne } from "../print-results.ts";
import { resultOfFile } from "../refusal.ts";
import { serverClient } from "../server-client.ts";
import { tell } from "../terminal.ts";
import type { ExtractOptions } from "./extract.ts";

const WAIT_SECONDS = 30;
/** How often a server that is away is tried, a second apart. A busy one is tried for as long as it asks. */
const MOST_TRIES = 30;

type Once = { header: { "Idempotency-Key": string } };

/** Every try carries the same Idempotency-Key, so one that got through unanswered is not done twice. */
async function patiently<Data>(call: (once: Once) => Promise<Data>, tries = MOST_TRIES): Promise<Data> {
  const once = { header: { "Idempotency-Key": randomUUID() } };
  for (;;) {
    try {
      return await call(once);
    } catch (error) {
      const refusal = error instanceof ApiError ? error : undefined;
      const isAway = !refusal || refusal.status > 501;
      if (refusal?.status !== 429 && (!isAway || --tries === 0)) {
        throw new CodedError(refusal?.code ?? "server_unreachable", refusal?.message ?? "The server does not answer.");
      }
      await sleep(1000 * (refusal?.retryAfter ?? 1));
    }
  }
}

/** A key of the server's. A form file is stored if the server has no such form; one that differs is only tried. */
async function formOnServer(client: Client, name: string): Promise<string | Form> {
  const form = (await stat(name).catch(() => null))?.isFile() ? await formNamed(name) : undefined;
  const params = { path: { key: form?.key ?? name } };
  const stored = await patiently(() => dataOf(client.GET("/v1/forms/{key}", { params })), 1).catch(
    (error: CodedError) => {
      if (form && error.code === "form_not_found")
        return patiently(() => dataOf(client.PUT("/v1/forms/{key}", { params, body: form })));
      throw error;
    },
  );
  if (!form || isDeepStrictEqual(stored.definition, form)) return stored.key;
  tell(
    `${name} differs from the server's form "${form.key}", which is left as it is. These runs are trials: they need the scope admin, and are not kept.`,
  );
  return form;
}

async function runOn(
  client: Client,
  forms: (string | Form)[],
  password: string | undefined,
  ...[file, onEvent]: Parameters<RunOne>
): Promise<Result> {
  await access(file, constants.R_OK);
  const content = rawBody(await openAsBlob(file));
  const { id: document_id } = await patiently((once) =>
    dataOf(client.POST("/v1/documents", { params: { ...once, query: { name: basename(file) } }, ...content })),
  );
  const definition = forms.find((form) => typeof form !== "string");
  let run: Schemas["Run"] = await patiently((params) =>
    definition
      ? dataOf(client.POST("/v1/form-tools/try", { params, body: { document_id, password, definition } }))
      : dataOf(client.POST("/v1/runs", { params, body: { document_id, password, form: forms as string[] } })),
  );
  if (onEvent) for await (const event of runEvents(client, run.id)) onEvent(event as RunEvent);
  const params = { path: { id: run.id }, query: { wait: WAIT_SECONDS } };
  while (!hasEnded(run.status)) run = await patiently(() => dataOf(client.GET("/v1/runs/{id}", { params })));
  return run;
}

export async function extractRemote(paths: string[], options: ExtractOptions & { server: string }): Promise<void> {
  const client = serverClient(options.server);
  const forms = await Promise.all([...new Set(options.form)].map((name) => formOnServer(client, name)));
  if (forms.length > 1 && forms.some((form) => typeof form !== "string"))
    throw new CodedError("invalid_form", "A trial takes one form. Store the forms on the server first.");
  const keys = forms.map((form) => (typeof form === "string" ? form : form.key));
  await printResults(await documentsNamed(paths), options.json ?? false, (file, onEvent) =>
    resultOfFile(file, keys, runOn(client, forms, options.password, file, onEvent)),
  );
}
