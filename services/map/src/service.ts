import { packedLayoutsOf, type Shelf } from "@formwright/blobs/shelf";
import { formsOf } from "@formwright/intake/forms";
import { endpointOf } from "@formwright/model/endpoint";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { steps, suggestForm } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { shareChildren } from "@formwright/stage/sharing";
import { together } from "@formwright/stage/sweep";
import { startModelStage } from "./model/stage.ts";
import type * as Sandboxed from "./sandboxed.ts";

/** What can be known of a page without reading it: its text layer, or the headings that OCR skimmed. */
async function glimpseOf(shelf: Shelf, page: number): Promise<string[]> {
  const source = await shelf.source(page).get();
  if (source.kind === "scan") return shelf.headings(page).get();
  if (source.kind === "text") return source.words.map((word) => word.text);
  return source.blocks.flatMap((block) => (block.kind === "table" ? block.cells.map((cell) => cell.text) : block.text));
}

export async function start(platform: Platform): Promise<Service> {
  const { store, pureSteps } = platform;
  const run = pureSteps.of<typeof Sandboxed>(import.meta.resolve("./sandboxed.ts"));

  const match = handleOnShelf(platform, steps.match, async (input, shelf, { tenantId, signal }) => {
    const { runId, formIds, pages, round } = input;
    const [forms, layouts, embedded, endpoint] = await Promise.all([
      formsOf(store, tenantId, formIds),
      packedLayoutsOf(shelf, runId, pages),
      shelf.embedded.get(),
      endpointOf(platform, tenantId),
    ]);
    const records = await run("match", { forms, layouts, embedded }, { signal, pages: pages.length });
    await shelf.proposals(runId, round).packed.put(records);
    return { model: endpoint?.model ?? null };
  });

  const scout = handleOnShelf(
    platform,
    steps.scout,
    async ({ formIds, pages, withTable, keys }, shelf, { tenantId, signal }) => {
      const forms = await formsOf(store, tenantId, formIds);
      const promising: number[] = [];
      for (const page of pages) {
        const glimpse = { texts: await glimpseOf(shelf, page), hasTable: withTable.includes(page) };
        if (await run("scout", [forms, keys, glimpse], { signal })) promising.push(page);
      }
      return { promising };
    },
  );

  const suggest = handleOnShelf(platform, suggestForm, async ({ runId, pages }, shelf, { signal }) =>
    run("suggest", await packedLayoutsOf(shelf, runId, pages), { signal, pages: pages.length }),
  );

  return together(runStage(platform, "map", shareChildren(), [match, scout, suggest]), startModelStage(platform));
}
