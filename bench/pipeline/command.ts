import { execFile } from "node:child_process";
import { mkdtempDisposableSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { promisify } from "node:util";
import type { Result } from "../../libs/contracts/src/result.ts";

export const pathOf = (relative: string): string => join(import.meta.dirname, "../..", relative);
export const seconds = (ms: number): string => `${(ms / 1000).toFixed(2)} s`;

/** `formwright extract`, timed from start to exit. */
export async function extract(
  form: string,
  files: string[],
  settings: Record<string, string> = {},
): Promise<{ ms: number; results: Result[] }> {
  const began = performance.now();
  const env = { ...process.env, FORMWRIGHT_MODEL: "", ...settings };
  const { stdout } = await promisify(execFile)(
    process.execPath,
    [pathOf("bin/formwright.js"), "extract", "--json", "--form", form, ...files],
    { env, maxBuffer: 2 ** 29 },
  );
  const ms = performance.now() - began;
  return {
    ms,
    results: stdout
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line)),
  };
}

export interface Folder extends Disposable {
  path: string;
  write(name: string, content: Uint8Array | string): string;
}

export function scratchFolder(): Folder {
  const folder = mkdtempDisposableSync(join(tmpdir(), "formwright-bench-"));
  function write(name: string, content: Uint8Array | string): string {
    writeFileSync(join(folder.path, name), content);
    return join(folder.path, name);
  }
  return { path: folder.path, write, [Symbol.dispose]: () => folder.remove() };
}
