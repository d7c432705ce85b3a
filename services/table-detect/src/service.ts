import { pictureOf, type Shelf } from "@formwright/blobs/shelf";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { type Scans, type StepOutput, steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { shareChildren } from "@formwright/stage/sharing";
import type { LayoutInput } from "./build-layout.ts";
import type * as Sandboxed from "./sandboxed.ts";

async function inputOf(shelf: Shelf, page: number, scans: Scans): Promise<LayoutInput> {
  const source = await shelf.source(page).get();
  if (source.kind !== "scan" && !scans[page]) return { source };
  const reading = await shelf.reading(page, scans[page]!).get();
  if (source.kind !== "scan") return { source, reading };
  return { source, reading, picture: await pictureOf(shelf, reading).get() };
}

export async function start(platform: Platform): Promise<Service> {
  const run = platform.pureSteps.of<typeof Sandboxed>(import.meta.resolve("./sandboxed.ts"));

  const layOut = handleOnShelf(platform, steps.layOut, async ({ runId, pages, scans }, shelf, { signal }) => {
    const states: StepOutput<"layOut"> = [];
    for (const page of pages) {
      const { state, layout } = await run("layOut", await inputOf(shelf, page, scans), { signal });
      await shelf.layout(runId, page).packed.put(layout);
      states.push({ page, state });
    }
    return states;
  });

  const probe = handleOnShelf(platform, steps.probe, async ({ pages }, shelf, { signal }) => {
    const probes: StepOutput<"probe"> = [];
    for (const page of pages) {
      const source = await shelf.source(page).get();
      const picture = source.kind === "scan" ? await shelf.picture(page).get() : undefined;
      probes.push({ page, ...(await run("probePage", { source, picture }, { signal })) });
    }
    return probes;
  });

  return runStage(platform, "table-detect", shareChildren(), [layOut, probe]);
}
