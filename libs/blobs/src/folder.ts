import { randomBytes } from "node:crypto";
import { mkdir, open, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import type { Blobs } from "./blobs.ts";

function nullIfMissing(error: NodeJS.ErrnoException): null {
  if (error.code === "ENOENT") return null;
  throw error;
}

export function folderBlobs(root: string): Blobs {
  async function prepare(key: string): Promise<string> {
    const path = join(root, key);
    await mkdir(dirname(path), { recursive: true, mode: 0o700 });
    return path;
  }
  const removeAll = (prefix: string): Promise<void> =>
    rm(join(root, prefix), { recursive: true, force: true, maxRetries: 3 });
  return {
    async put(key, body, options) {
      const path = await prepare(key);
      const partial = `${path}.${randomBytes(6).toString("hex")}`;
      try {
        await writeFile(partial, body, { flush: options?.durable ?? false });
        await rename(partial, path);
      } catch (error) {
        await rm(partial, { force: true });
        throw error;
      }
    },
    ping: async () => void (await prepare("any")),
    get: (key) => readFile(join(root, key)).catch(nullIfMissing),
    stream: async (key) => (await open(join(root, key)).catch(nullIfMissing))?.createReadStream() ?? null,
    move: async (from, to) => rename(join(root, from), await prepare(to)),
    removeAll,
    async removeBegunBefore(prefix, time) {
      for (const name of (await readdir(join(root, prefix)).catch(nullIfMissing)) ?? []) {
        const found = await stat(join(root, prefix, name)).catch(nullIfMissing);
        if (found && found.mtime < time) await removeAll(join(prefix, name));
      }
    },
  };
}
