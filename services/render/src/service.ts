import { pictureOf, type Shelf } from "@formwright/blobs/shelf";
import { digestOf } from "@formwright/runtime/ids";
import { type Call, createSandbox } from "@formwright/runtime/sandbox";
import { countSetting, readLimits, workersSetting } from "@formwright/runtime/settings";
import { handleOnShelf } from "@formwright/stage/on-shelf";
import { drawPage, type RunFile, steps } from "@formwright/stage/pipeline";
import type { Platform, Service } from "@formwright/stage/platform";
import { runStage, type TaskContext } from "@formwright/stage/runner";
import type { RenderMethods } from "./sandboxed.ts";

export async function start(platform: Platform): Promise<Service> {
  const { env, secrets } = platform;
  const limits = readLimits(env);
  const sandbox = createSandbox<RenderMethods>({
    entry: new URL(import.meta.resolve("./sandboxed.ts")),
    deadlineMs: countSetting(env, "FORMWRIGHT_RENDER_DEADLINE_MS", 60_000),
    memoryMb: countSetting(env, "FORMWRIGHT_RENDER_MEMORY_MB", 1536),
  });

  function withDocument<T>(
    file: RunFile,
    shelf: Shelf,
    { tenantId, signal }: TaskContext,
    work: (call: Call<RenderMethods>, pageCount: number) => Promise<T>,
  ): Promise<T> {
    const password = file.passwordSealed ? secrets.open(tenantId, file.passwordSealed) : undefined;
    const key = digestOf(tenantId, file.content, password);
    return sandbox.use({ signal, affinity: key }, async (call) => {
      const pageCount =
        (await call("holds", key)) ??
        (await call("open", { key, bytes: await shelf.original.get(), password, limits }));
      const result = await work(call, pageCount);
      await call("rest", undefined);
      return result;
    });
  }

  const render = handleOnShelf(platform, steps.render, (input, shelf, context) =>
    withDocument(input, shelf, context, async (call, pageCount) => {
      if (input.pages.includes(1)) await shelf.embedded.put(await call("embedded", undefined));
      const scans: number[] = [];
      for (const page of input.pages.filter((wanted) => wanted <= pageCount)) {
        const { source, picture } = await call("page", page);
        await Promise.all([shelf.source(page).put(source), picture && shelf.picture(page).put(picture)]);
        if (picture) scans.push(page);
      }
      return { pageCount, scans };
    }),
  );

  const draw = handleOnShelf(platform, drawPage, async (input, shelf, context) => {
    const { page, engine } = input;
    const isScan = engine && (await shelf.source(page).get()).kind === "scan";
    const view = isScan
      ? await sandbox.use(context, async (call) =>
          call("view", { picture: await pictureOf(shelf, await shelf.reading(page, engine).get()).get() }),
        )
      : await withDocument(input, shelf, context, async (call, pageCount) => {
          if (page > pageCount) return null;
          const { source, picture } = await call("page", page);
          return source.kind === "scan" && picture ? call("view", { picture, source }) : call("picture", page);
        });
    if (view) await shelf.view(page, engine).put(view);
    return view !== null;
  });

  // One child starts now, while the first file is still on its way.
  void sandbox.use({}, async () => {});
  const stage = runStage(platform, "render", workersSetting(env, "FORMWRIGHT_RENDER_WORKERS"), [render, draw]);
  return { stop: () => stage.stop().finally(() => sandbox.close()) };
}
