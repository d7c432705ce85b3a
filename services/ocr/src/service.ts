import { pictureOf, type Shelf } from "@formwright/blobs/shelf";
import type { ScanPage, TextPage } from "@formwright/page/source";
import { createSandbox } from "@formwright/runtime/sandbox";
import { countSetting, workersSetting } from "@formwright/runtime/settings";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage } from "@formwright/stage/runner";
import { type ChoiceOptions, chooseEngine, type EngineChoice } from "./choose-engine.ts";
import { codeVersion } from "./code-version.ts";
import type { OcrMethods } from "./sandboxed.ts";

export interface OcrOptions extends ChoiceOptions {
  /** A cluster's worker proves its engine before it takes work; a command that may see no scan waits for one. */
  load: "before_start" | "in_background" | "when_needed";
}

async function scanOf(shelf: Shelf, page: number): Promise<{ source: ScanPage | TextPage; picture: Uint8Array }> {
  const [source, picture] = await Promise.all([shelf.source(page).get(), shelf.picture(page).get()]);
  return { source: source as ScanPage | TextPage, picture };
}

/** Readings are kept under the engine's name, so it names this code too. A run keeps the name that it read with. */
async function versioned(choosing: Promise<EngineChoice>): Promise<EngineChoice> {
  const choice = await choosing;
  return { ...choice, name: `${choice.name}-${await codeVersion()}` };
}

export async function start(platform: Platform, options: OcrOptions): Promise<Service> {
  const { env, log } = platform;
  const workers = workersSetting(env, "FORMWRIGHT_OCR_WORKERS");
  const sandbox = createSandbox<OcrMethods>({
    entry: new URL(import.meta.resolve("./sandboxed.ts")),
    deadlineMs: countSetting(env, "FORMWRIGHT_OCR_DEADLINE_MS", 120_000),
    memoryMb: countSetting(env, "FORMWRIGHT_OCR_MEMORY_MB", 1536),
    // OCR fills every core, and the short steps around it should not have to wait their turn.
    niceness: 10,
  });
  let choosing: Promise<EngineChoice> | undefined;
  const chosen = (): Promise<EngineChoice> => (choosing ??= versioned(chooseEngine(env, options)));

  const read = handleOnShelf(platform, steps.read, async ({ page }, shelf, context) => {
    const choice = await chosen();
    const engine = choice.name;
    if (await shelf.reading(page, engine).find()) return { engine, cached: true };
    const scan = await scanOf(shelf, page);
    const shared = scan.source.kind === "text" ? shelf.insetReading(scan.picture, engine) : undefined;
    const known = await shared?.find();
    if (known) {
      await shelf.reading(page, engine).put({ ...known, page });
      return { engine, cached: true };
    }
    const { reading, upright } = await sandbox.use(context, (call) => call("read", { choice, ...scan }));
    await shared?.put(reading);
    // The reading goes last, since it is what says that the page is done.
    if (upright) await shelf.upright(page, engine).put(upright);
    await shelf.reading(page, engine).put(reading);
    return { engine, cached: false };
  });

  const reread = handleOnShelf(platform, steps.reread, async ({ page, engine, crops }, shelf, context) => {
    const stored = shelf.rereadings(page, engine, crops);
    const known = await stored.find();
    if (known) return known;
    const [choice, picture] = [await chosen(), await pictureOf(shelf, await shelf.reading(page, engine).get()).get()];
    const rereadings = await sandbox.use(context, (call) => call("reread", { choice, picture, crops }));
    await stored.put(rereadings);
    return rereadings;
  });

  const skim = handleOnShelf(platform, steps.skim, async ({ page }, shelf, context) => {
    const { source, picture } = await scanOf(shelf, page);
    if (source.kind === "text") return null;
    const choice = await chosen();
    const kept = shelf.headings(page, choice.name);
    const headings =
      (await kept.find()) ?? (await sandbox.use(context, (call) => call("skim", { choice, source, picture })));
    await Promise.all([kept.put(headings), shelf.headings(page).put(headings)]);
    return null;
  });

  async function loadEngines(): Promise<void> {
    const choice = await chosen();
    await Promise.all(Array.from({ length: workers }, () => sandbox.use({}, (call) => call("load", choice))));
  }

  let stage: Service | undefined;
  let stopped = false;
  const consume = (): void => void (stopped || (stage = runStage(platform, "ocr", workers, [read, reread, skim])));
  const stop = async (): Promise<void> => {
    stopped = true;
    await stage?.stop();
    sandbox.close();
  };
  if (options.load === "in_background") {
    // A failure here comes again with the first scan, whose run then reports it.
    void loadEngines()
      .catch((err: unknown) => stopped || log.error({ err }, "the OCR engine did not load"))
      .then(consume);
    return { stop };
  }
  try {
    if (options.load === "before_start") await loadEngines();
  } catch (error) {
    await stop();
    throw error;
  }
  consume();
  return { stop };
}
