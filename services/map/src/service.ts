import { layoutsOf, type Shelf } from "@formwright/blobs/shelf";
import { formsOf } from "@formwright/intake/forms";
import { endpointOf } from "@formwright/model/endpoint";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { steps, suggestForm } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { together } from "@formwright/stage/sweep";
import { matchDocument } from "./match-document.ts";
import { startModelStage } from "./model/stage.ts";
import { isPromising } from "./scout.ts";

const CONCURRENCY = 4;

/** What can be known of a page without reading it: its text layer, or the headings that OCR skimmed. */
async function glimpseOf(shelf: Shelf, page: number): Promise<string[]> {
  const source = await shelf.source(page).get();
  if (source.kind === "scan") return shelf.headings(page).get();
  if (source.kind === "text") return source.words.map((word) => word.text);
  return source.blocks.flatMap((block) => (block.kind === "table" ? block.cells.map((cell) => cell.text) : block.text));
}

export async function start(platform: Platform): Promise<Service> {
  const { store } = platform;

  const match = handleOnShelf(platform, steps.match, async ({ runId, formIds, pages, round }, shelf, { tenantId }) => {
    const [forms, layouts, embedded, endpoint] = await Promise.all([
      formsOf(store, tenantId, formIds),
      layoutsOf(shelf, runId, pages),
      shelf.embedded.get(),
      endpointOf(platform, tenantId),
    ]);
    await shelf.proposals(runId, round).put(matchDocument(forms, layouts, embedded));
    return { model: endpoint?.model ?? null };
  });

  const scout = handleOnShelf(
    platform,
    steps.scout,
    async ({ formIds, pages, withTable, keys }, shelf, { tenantId }) => {
      const forms = await formsOf(store, tenantId, formIds);
      const glimpses = await Promise.all(pages.map((page) => glimpseOf(shelf, page)));
      return {
        promising: pages.filter((page, at) =>
          isPromising(forms, keys, { texts: glimpses[at]!, hasTable: withTable.includes(page) }),
        ),
      };
    },
  );

  const suggest = handleOnShelf(platform, suggestForm, async ({ runId, pages }, shelf) =>
    (await import("./suggest-form.ts")).suggestForm(await layoutsOf(shelf, runId, pages)),
  );

  return together(runStage(platform, "map", CONCURRENCY, [match, scout, suggest]), startModelStage(platform));
}
