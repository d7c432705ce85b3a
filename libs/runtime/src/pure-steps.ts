// Laying out, mapping and verifying run in child processes, where a page that takes too long can be stopped.
// The stages of one process share the children, so a lone file needs only one.
import { createSandbox, type Lending } from "./sandbox.ts";
import type { ModuleMethods } from "./sandbox-modules.ts";
import { countSetting, type Environment } from "./settings.ts";

type Functions = Record<string, (input: never) => unknown>;

export type RunStep<F extends Functions> = <Name extends keyof F & string>(
  name: Name,
  input: Parameters<F[Name]>[0],
  /** `pages` is how many the input holds. */
  options: Pick<Lending, "signal" | "answer"> & { pages?: number },
) => Promise<Awaited<ReturnType<F[Name]>>>;

export interface PureSteps {
  /** Runs the functions that a module exports. One child loads it now, while the first file is still on its way. */
  of<F extends Functions>(module: string): RunStep<F>;
  close(): void;
}

const PAGES_PER_DEADLINE = 100;

export function createPureSteps(env: Environment): PureSteps {
  const deadlineMs = countSetting(env, "FORMWRIGHT_STEP_DEADLINE_MS", 30_000);
  const sandbox = createSandbox<ModuleMethods>({
    entry: new URL(import.meta.resolve("./sandbox-modules.ts")),
    deadlineMs,
    memoryMb: countSetting(env, "FORMWRIGHT_STEP_MEMORY_MB", 1536),
  });
  const closed = new AbortController();
  let warming = Promise.resolve();
  return {
    of<F extends Functions>(module: string) {
      // A failure here comes again with the first task, which then reports it.
      warming = warming.then(() => sandbox.use(closed, (call) => call("load", module))).catch(() => {});
      const run = async (...[name, input, { pages = 1, ...options }]: Parameters<RunStep<F>>): Promise<unknown> => {
        await warming;
        const lending = { ...options, deadlineMs: deadlineMs * (1 + Math.floor(pages / PAGES_PER_DEADLINE)) };
        return sandbox.use(lending, (call) => call("run", { module, name, input }));
      };
      return run as RunStep<F>;
    },
    close() {
      closed.abort();
      sandbox.close();
    },
  };
}
