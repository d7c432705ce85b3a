// Runs in a child process. It keeps the last document open, since a run comes back for its next pages.
import type { Limits } from "@formwright/contracts/limits";
import type { EmbeddedRecord, ScanPage } from "@formwright/page/source";
import { answerCalls } from "@formwright/runtime/sandbox-child";
import { type OpenDocument, openDocument } from "./document.ts";

const KEEP_OPEN_MS = 30_000;

let held: { key: string; document: OpenDocument } | undefined;
let idle: NodeJS.Timeout | undefined;

async function letGo(): Promise<void> {
  const closing = held?.document.close();
  held = undefined;
  await closing;
}

function current(): OpenDocument {
  clearTimeout(idle);
  return held!.document;
}

const methods = {
  /** The number of pages, if that document is the open one. */
  holds: async (key: string): Promise<number | null> => (held?.key === key ? current().pageCount : null),

  async open({
    key,
    bytes,
    ...options
  }: {
    key: string;
    bytes: Uint8Array;
    password?: string;
    limits: Limits;
  }): Promise<number> {
    await letGo();
    held = { key, document: await openDocument(bytes, options) };
    return current().pageCount;
  },

  embedded: (): Promise<EmbeddedRecord[]> => current().embedded(),
  page: (page: number): ReturnType<OpenDocument["page"]> => current().page(page),
  picture: (page: number): Promise<Uint8Array | null> => current().picture(page),

  /** A scan as a browser can show it. With no `source` it is left in its stored frame, which OCR's boxes refer to. */
  async view({ picture, source }: { picture: Uint8Array; source?: ScanPage }): Promise<Uint8Array> {
    const { viewOf } = await import("./view.ts");
    return viewOf(picture, source);
  },

  async rest(): Promise<void> {
    clearTimeout(idle);
    idle = setTimeout(() => void letGo(), KEEP_OPEN_MS);
  },
};

export type RenderMethods = typeof methods;
answerCalls(methods);
