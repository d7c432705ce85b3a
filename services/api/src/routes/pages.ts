// What the review page needs to show a source.
import { type Shelf, shelfOf } from "@formwright/blobs/shelf";
import type { Report } from "@formwright/contracts/result";
import type { Layout } from "@formwright/page/layout";
import { clearShelf } from "@formwright/stage/on-shelf";
import { drawPage, type RunFile, type Scans } from "@formwright/stage/pipeline";
import { perform } from "@formwright/stage/tasks";
import { fromJson } from "@formwright/store/json";
import { z } from "zod";
import { noteView } from "../access/views.ts";
import { visibleRuns } from "../access/visibility.ts";
import { notFound, Problem } from "../http/problem.ts";
import { byId, type Call, route, type Route } from "../http/route.ts";

const pageParams = byId.extend({ page: z.coerce.number().int().min(1) });

const wordSchema = z
  .object({
    text: z.string(),
    start: z.int().describe("Its offset in the page's text."),
    box: z.array(z.number()).length(4).describe("Left, top, right, bottom, as fractions of the page."),
    lefts: z.array(z.number()).describe("The left edge of each UTF-16 unit."),
  })
  .meta({ id: "Word" });

const pageTextSchema = z
  .object({
    page: z.int(),
    kind: z
      .enum(["scan", "text", "flow"])
      .describe("A `flow` page (DOCX, plain text) has no image; its boxes are places on a grid."),
    state: z.enum(["read", "blank", "unreadable"]),
    width: z.number(),
    height: z.number(),
    text: z.string().describe("Cells are parted by tabs, lines by line feeds."),
    words: z.array(wordSchema),
  })
  .meta({ id: "PageText" });

interface PageOfRun {
  file: RunFile;
  shelf: Shelf;
  isRead: boolean;
  engine: string | null;
}

async function pageOfRun(call: Call<z.infer<typeof pageParams>>): Promise<PageOfRun> {
  const {
    caller,
    platform,
    params: { id, page },
  } = call;
  const run = await call.read(({ db }) =>
    db.run.findFirst({
      where: { ...visibleRuns(caller), id },
      select: {
        formIds: true,
        report: true,
        state: true,
        document: { select: { content: true, passwordSealed: true } },
      },
    }),
  );
  if (!run) throw notFound("run");
  // Equal files share their pages, so this is also what keeps them from a run that lacks the password.
  const { pages_total, pages_read } = fromJson<Report>(run.report).coverage;
  if (page > (pages_total ?? 0)) throw notFound("page");
  await noteView(call, "pages.viewed", id);
  return {
    file: { runId: id, formIds: run.formIds, ...run.document },
    shelf: shelfOf(platform.blobs, caller.tenantId, run.document.content),
    isRead: pages_read.includes(page),
    engine: fromJson<{ scans: Scans }>(run.state).scans[page] ?? null,
  };
}

const fraction = (part: number, whole: number): number => Math.round((1e4 * part) / (whole || 1)) / 1e4;

function textOf({ page, source, state, width, height, text, segments }: Layout): z.infer<typeof pageTextSchema> {
  const words = segments.map((word) => ({
    text: word.text,
    start: word.start,
    box: word.box.map((edge, at) => fraction(edge, at % 2 === 0 ? width : height)),
    lefts: word.lefts.map((left) => fraction(left, width)),
  }));
  return { page, kind: source, state, width, height, text, words };
}

export const pageRoutes: Route[] = [
  route({
    name: "getPageText",
    method: "GET",
    path: "/v1/runs/:id/pages/:page",
    summary: "Get the words of a page that the run has read",
    scope: ["intake", "review"],
    params: pageParams,
    response: pageTextSchema,
    async handle(call) {
      const { shelf, isRead } = await pageOfRun(call);
      const layout = isRead ? await shelf.layout(call.params.id, call.params.page).find() : null;
      if (!layout) throw new Problem(404, "page_not_read", "The run has not read this page.");
      return textOf(layout);
    },
  }),
  route({
    name: "getPageImage",
    method: "GET",
    path: "/v1/runs/:id/pages/:page/image",
    summary: "Get the image that a page's boxes refer to",
    description: "Pages that were not read have one too. DOCX and text have none (`no_image`).",
    scope: ["intake", "review"],
    params: pageParams,
    response: ["image/jpeg"],
    async handle(call) {
      const {
        platform,
        caller,
        params: { id, page },
      } = call;
      const { file, shelf, isRead, engine } = await pageOfRun(call);
      let image = await shelf.view(page, engine).find();
      if (!image && (await perform(platform, caller.tenantId, drawPage, { ...file, page, engine }))) {
        // The document may have been deleted while the page was drawn.
        await clearShelf(platform, caller.tenantId, file.content, [id]);
        image = await shelf.view(page, engine).find();
      }
      if (!image) throw new Problem(404, "no_image", "This page has no image.");
      // Reading a scan may straighten it.
      if (isRead) call.reply.headers({ "cache-control": "private, max-age=300", vary: "cookie, authorization" });
      return image;
    },
  }),
];
