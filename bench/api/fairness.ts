// One tenant's one-page scan, alone and behind another tenant's backlog.
import { dataOf } from "../../libs/client/src/client.ts";
import { freshCopy, percentile, startServer, timed } from "./server.ts";

const BACKLOG = 200;
const TRIES = 7;
const [SCAN, FORM] = ["receipt.jpg", "receipt"];

export async function measureFairness(): Promise<void> {
  await using server = await startServer();
  const [busy, other] = [server.tenant("busy"), server.tenant("other")];
  async function times(): Promise<number[]> {
    const taken: number[] = [];
    while (taken.length < TRIES) taken.push(await timed(() => other.extract(FORM, freshCopy(SCAN))));
    return taken;
  }
  await Promise.all([1, 2, 3, 4].map(() => other.extract(FORM, freshCopy(SCAN))));
  const idle = percentile(await times(), 0.5);

  const documents: string[] = [];
  while (documents.length < BACKLOG) documents.push(await busy.upload(freshCopy(SCAN)));
  const { id } = await dataOf(busy.client.POST("/v1/batches", { body: { form: FORM, documents } }));
  const behind = await times();
  const { runs } = await dataOf(busy.client.GET("/v1/batches/{id}", { params: { path: { id } } }));
  const shown = (ms: number): string => `${ms.toFixed(0)} ms (${(ms / idle).toFixed(2)}×)`;
  console.log(
    `A one-page scan: ${idle.toFixed(0)} ms idle; behind ${BACKLOG} scans, median ${shown(percentile(behind, 0.5))}, worst ${shown(Math.max(...behind))}.`,
  );
  console.log(`${runs.queued + runs.running} of the backlog were unfinished at the end.`);
}
