import { pictureOf, type Shelf } from "@formwright/blobs/shelf";
import type { Layout } from "@formwright/page/layout";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { type Scans, type StepOutput, steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { buildLayout } from "./build-layout.ts";
import { probePage } from "./probe.ts";

const CONCURRENCY = 4;

async function layoutOf(shelf: Shelf, page: number, scans: Scans): Promise<Layout> {
  const source = await shelf.source(page).get();
  if (source.kind !== "scan") return buildLayout({ source });
  const reading = await shelf.reading(page, scans[page]!).get();
  return buildLayout({ source, reading, picture: await pictureOf(shelf, reading).get() });
}

export async function start(platform: Platform): Promise<Service> {
  const layOut = handleOnShelf(platform, steps.layOut, async ({ runId, pages, scans }, shelf, { signal }) => {
    const states: StepOutput<"layOut"> = [];
    for (const page of pages) {
      signal.throwIfAborted();
      const layout = await layoutOf(shelf, page, scans);
      await shelf.layout(runId, page).put(layout);
      states.push({ page, state: layout.state });
    }
    return states;
  });

  const probe = handleOnShelf(platform, steps.probe, async ({ pages }, shelf, { signal }) => {
    const probes: StepOutput<"probe"> = [];
    for (const page of pages) {
      signal.throwIfAborted();
      const source = await shelf.source(page).get();
      const picture = source.kind === "scan" ? await shelf.picture(page).get() : undefined;
      probes.push({ page, ...(await probePage({ source, picture })) });
    }
    return probes;
  });

  return runStage(platform, "table-detect", CONCURRENCY, [layOut, probe]);
}
