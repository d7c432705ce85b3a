// Runs in a child process, one for each core.
import type { ScanPage, TextPage } from "@formwright/page/source";
import type { Crop } from "@formwright/page/verdict";
import { answerCalls } from "@formwright/runtime/sandbox-child";
import type { EngineChoice } from "./choose-engine.ts";
import { openReader, type Reader } from "./reader.ts";

let reader: Reader | undefined;
const readerFor = async (choice: EngineChoice): Promise<Reader> => (reader ??= await openReader(choice));

interface OfPicture {
  choice: EngineChoice;
  picture: Uint8Array;
}

const methods = {
  load: async (choice: EngineChoice): Promise<void> => void (await readerFor(choice)),
  read: async ({ choice, picture, source }: OfPicture & { source: ScanPage | TextPage }): ReturnType<Reader["read"]> =>
    (await readerFor(choice)).read(picture, source),
  skim: async ({ choice, picture, source }: OfPicture & { source: ScanPage }): ReturnType<Reader["skim"]> =>
    (await readerFor(choice)).skim(picture, source),
  reread: async ({ choice, picture, crops }: OfPicture & { crops: Crop[] }): ReturnType<Reader["reread"]> =>
    (await readerFor(choice)).reread(picture, crops),
};

export type OcrMethods = typeof methods;
answerCalls(methods);
