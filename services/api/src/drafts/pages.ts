// A draft's pages as the reader sees them, each fetched once and only if an edit needs it.
import { shelfOf } from "@formwright/blobs/shelf";
import type { Layout } from "@formwright/page/layout";
import { kept, perObject } from "@formwright/reading/memo";
import { PageView } from "@formwright/reading/view/page-view";
import { RecordView } from "@formwright/reading/view/record-view";
import type { Call } from "../http/route.ts";
import type { DraftRow } from "./views.ts";

/** A record's first pages show its conventions, and those before a page hold the header of a table that runs on. */
const [FIRST_PAGES, EARLIER_PAGES] = [3, 10];

const viewOf = perObject((layout: Layout) => new PageView(layout));

export class DraftPages {
  readonly layout: (page: number) => Promise<Layout | null>;
  readonly #own: number[];
  readonly #locale: string | undefined;
  readonly #records = new Map<number, Promise<RecordView>>();

  constructor({ platform, caller }: Pick<Call, "platform" | "caller">, row: DraftRow, locale: string | undefined) {
    const shelf = shelfOf(platform.blobs, caller.tenantId, row.content);
    const layouts = new Map<number, Promise<Layout | null>>();
    this.layout = (page) => kept(layouts, page, () => shelf.layout(row.run_id, page).find());
    this.#own = row.body.pages;
    this.#locale = locale;
  }

  async view(page: number): Promise<PageView | null> {
    const layout = await this.layout(page);
    return layout && viewOf(layout);
  }

  /** As much of the record as bears on how a value on this page is read. */
  recordAround(page: number): Promise<RecordView> {
    return kept(this.#records, page, async () => {
      const earlier = this.#own.filter((own) => own < page).slice(-EARLIER_PAGES);
      const pages = [...new Set([...this.#own.slice(0, FIRST_PAGES), ...earlier, page])].sort((a, b) => a - b);
      const views = await Promise.all(pages.map((one) => this.view(one)));
      return new RecordView(
        views.filter((view) => view !== null),
        this.#locale,
      );
    });
  }
}
