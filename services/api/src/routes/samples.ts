// The fictional documents that come with the product. Each has a truth file, which names its form.
import { createReadStream } from "node:fs";
import { readdir, readFile } from "node:fs/promises";
import { parse } from "node:path";
import { builtinForm } from "@formwright/forms/builtin";
import { type Arrival, receive } from "@formwright/intake/documents";
import { z } from "zod";
import { notFound } from "../http/problem.ts";
import { type Call, route, type Route } from "../http/route.ts";
import { showRun } from "../runs/shown.ts";
import { prepareRuns } from "../runs/start.ts";
import { runSchema } from "../schemas.ts";
import { documentSchema } from "./documents.ts";

const FOLDER = new URL("../../../../samples/", import.meta.url);
const byName = z.object({ name: z.string() });
const sampleSchema = z
  .object({ name: z.string(), form: z.string(), title: z.string().describe("The form's.") })
  .meta({ id: "Sample" });
type Sample = z.infer<typeof sampleSchema>;

async function listSamples(): Promise<Sample[]> {
  const names = await readdir(FOLDER);
  const truthOf = (name: string): string => `${parse(name).name}.truth.json`;
  const sampleOf = async (name: string): Promise<Sample[]> => {
    const form = builtinForm(JSON.parse(await readFile(new URL(truthOf(name), FOLDER), "utf8")).form);
    return form ? [{ name, form: form.key, title: form.title }] : [];
  };
  return (
    await Promise.all(
      names
        .filter((name) => names.includes(truthOf(name)))
        .toSorted()
        .map(sampleOf),
    )
  ).flat();
}

async function receiveSample({ platform, caller, params }: Call<{ name: string }>): Promise<Sample & Arrival> {
  const sample = (await listSamples()).find(({ name }) => name === params.name);
  if (!sample) throw notFound("sample");
  return { ...sample, ...(await receive(platform, caller.tenantId, createReadStream(new URL(sample.name, FOLDER)))) };
}

export const sampleRoutes: Route[] = [
  route({
    name: "listSamples",
    method: "GET",
    path: "/v1/samples",
    summary: "List the bundled samples",
    scope: "any",
    response: z.object({ items: z.array(sampleSchema) }).meta({ id: "Samples" }),
    handle: async () => ({ items: await listSamples() }),
  }),
  route({
    name: "runSample",
    method: "POST",
    path: "/v1/samples/:name/runs",
    summary: "Start a run of a sample, with its form",
    scope: "intake",
    params: byName,
    response: runSchema,
    status: 201,
    async handle(call) {
      await using sample = await receiveSample(call);
      const { name, form, content } = sample;
      const [id] = await call.write(async (scope) => {
        const start = await prepareRuns(scope, call, { form });
        return start([{ id: await sample.file(scope, { name, uploader: call.caller.actor }), name, content }]);
      });
      return await showRun(call, id!);
    },
  }),
  route({
    name: "addSampleDocument",
    method: "POST",
    path: "/v1/samples/:name/documents",
    summary: "Make a document of a sample, to try another form on",
    scope: ["intake", "admin"],
    params: byName,
    response: documentSchema,
    status: 201,
    async handle(call) {
      await using sample = await receiveSample(call);
      const { name, size, content } = sample;
      return {
        id: await call.write((scope) => sample.file(scope, { name, uploader: call.caller.actor })),
        name,
        size,
        sha256: content,
      };
    },
  }),
];
