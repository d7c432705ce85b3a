// Everything stored about one file of one tenant. Equal files share a shelf, and so their OCR.
import type { Layout } from "@formwright/page/layout";
import type { ProposedRecord } from "@formwright/page/proposal";
import type { EmbeddedRecord, Reading, Rereading, SourcePage } from "@formwright/page/source";
import type { Crop } from "@formwright/page/verdict";
import { digestOf } from "@formwright/runtime/ids";
import type { Blobs } from "./blobs.ts";
import { pack, type Packed, unpack } from "./packed.ts";

export interface Item<T> {
  key: string;
  put(value: T): Promise<void>;
  find(): Promise<T | null>;
  /** For what an earlier stage has stored. */
  get(): Promise<T>;
}

export interface JsonItem<T> extends Item<T> {
  packed: Item<Packed<T>>;
}

export interface Shelf {
  prefix: string;
  original: Item<Uint8Array>;
  embedded: Item<EmbeddedRecord[]>;
  source(page: number): Item<SourcePage>;
  /** A scan as the file holds it, or the insets of a digital page. */
  picture(page: number): Item<Uint8Array>;
  reading(page: number, engine: string): Item<Reading>;
  /** The same for all pages that have this picture of insets. */
  insetReading(picture: Uint8Array, engine: string): Item<Reading>;
  /** The picture that a straightened reading refers to. */
  upright(page: number, engine: string): Item<Uint8Array>;
  rereadings(page: number, engine: string, crops: Crop[]): Item<Rereading[]>;
  /** What an engine skimmed; with none, whatever was skimmed last. */
  headings(page: number, engine?: string): Item<string[]>;
  /** The JPEG that a person is shown, in the frame of the engine's reading if there is one. */
  view(page: number, engine: string | null): Item<Uint8Array>;
  /** What a run makes is its own, so that a later engine never moves the boxes of an earlier draft. */
  runPrefix(runId: string): string;
  layout(runId: string, page: number): JsonItem<Layout>;
  proposals(runId: string, round: number): JsonItem<ProposedRecord[]>;
}

export function shelfOf(blobs: Blobs, tenantId: string, content: string): Shelf {
  const prefix = `${tenantId}/files/${content}`;
  function item<T>(key: string, encode: (value: T) => Uint8Array, decode: (bytes: Buffer) => T): Item<T> {
    const find = async (): Promise<T | null> => {
      const bytes = await blobs.get(key);
      return bytes && decode(bytes);
    };
    return {
      key,
      find,
      put: (value) => blobs.put(key, encode(value)),
      async get() {
        const value = await find();
        if (value === null) throw new Error(`The blob ${key} is missing.`);
        return value;
      },
    };
  }
  const bytes = (key: string): Item<Uint8Array> =>
    item<Uint8Array>(
      key,
      (value) => value,
      (stored) => stored,
    );
  const json = <T>(key: string): JsonItem<T> => ({
    ...item<T>(`${key}.json`, pack, unpack),
    packed: bytes(`${key}.json`),
  });
  const ofEngine = (page: number, engine: string | null): string =>
    `${prefix}/${page}-${digestOf(engine).slice(0, 12)}`;
  const runPrefix = (runId: string): string => `${prefix}/${runId}`;
  return {
    prefix,
    runPrefix,
    original: bytes(`${prefix}/original`),
    embedded: json(`${prefix}/embedded`),
    source: (page) => json(`${prefix}/${page}-source`),
    picture: (page) => bytes(`${prefix}/${page}-picture`),
    reading: (page, engine) => json(`${ofEngine(page, engine)}-reading`),
    insetReading: (picture, engine) =>
      json(`${prefix}/insets-${digestOf(engine, Buffer.from(picture).toString("base64")).slice(0, 24)}`),
    upright: (page, engine) => bytes(`${ofEngine(page, engine)}-upright`),
    rereadings: (page, engine, crops) => json(`${ofEngine(page, engine)}-${digestOf(crops).slice(0, 24)}`),
    headings: (page, engine) => json(`${engine ? ofEngine(page, engine) : `${prefix}/${page}`}-headings`),
    view: (page, engine) => bytes(`${ofEngine(page, engine)}-view`),
    layout: (runId, page) => json(`${runPrefix(runId)}/${page}-layout`),
    proposals: (runId, round) => json(`${runPrefix(runId)}/proposals-${round}`),
  };
}

/** The picture that a reading's boxes refer to. */
export function pictureOf(shelf: Shelf, reading: Pick<Reading, "page" | "engine" | "straightened">): Item<Uint8Array> {
  return reading.straightened ? shelf.upright(reading.page, reading.engine) : shelf.picture(reading.page);
}

export const layoutsOf = (shelf: Shelf, runId: string, pages: number[]): Promise<Layout[]> =>
  Promise.all(pages.map((page) => shelf.layout(runId, page).get()));

export const packedLayoutsOf = (shelf: Shelf, runId: string, pages: number[]): Promise<Packed<Layout>[]> =>
  Promise.all(pages.map((page) => shelf.layout(runId, page).packed.get()));
