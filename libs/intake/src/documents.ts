import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { shelfOf } from "@formwright/blobs/shelf";
import { CodedError } from "@formwright/contracts/failure";
import { newId } from "@formwright/runtime/ids";
import { readLimits } from "@formwright/runtime/settings";
import { currentTrace } from "@formwright/runtime/tracing";
import type { Platform } from "@formwright/stage/platform";
import { lock, type Scope } from "@formwright/store/store";
import { oweErasure } from "./erasures.ts";

export interface Upload {
  name: string;
  password?: string;
  body: AsyncIterable<Uint8Array>;
}

export function tooLarge(limit: number): CodedError {
  return new CodedError(
    "file_too_large",
    `The file is larger than the limit of ${(limit / 2 ** 20).toLocaleString("en")} MB.`,
  );
}

/** Where files wait until their document exists. What a crash leaves here is swept away by its age. */
export const ARRIVALS = "arrivals";

/** A file that has been received. Disposing of it removes it, unless it has become a document. */
export interface Arrival extends AsyncDisposable {
  /** SHA-256 of the bytes. */
  content: string;
  size: number;
  /** Makes it a document, and returns its id. */
  file(scope: Scope, about: { name: string; password?: string; uploader?: string }): Promise<string>;
}

/** Streams a file into the blob store, while no transaction is open. */
export async function receive(
  { store, blobs, secrets, env }: Platform,
  tenantId: string,
  body: Upload["body"],
): Promise<Arrival> {
  const limit = readLimits(env).fileBytes;
  const id = newId("doc");
  const hash = createHash("sha256");
  let size = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of body) {
      size += chunk.length;
      if (size > limit) throw tooLarge(limit);
      hash.update(chunk);
      yield chunk;
    }
  }
  const folder = `${ARRIVALS}/${id}`;
  await blobs.put(`${folder}/file`, Readable.from(measured(), { objectMode: false }), { durable: true });
  const content = hash.digest("hex");
  // The file is shelved before its document is committed, so it is owed an erasure until then.
  const erasure = await store
    .tenant(tenantId, (scope) => oweErasure(scope, { content, runIds: [], otherIds: [] }))
    .catch(async (error: unknown) => {
      await blobs.removeAll(folder);
      throw error;
    });
  return {
    content,
    size,
    async file(scope, { name, password, uploader }) {
      const passwordSealed = password ? secrets.seal(tenantId, password) : null;
      await lock(scope, content);
      await scope.db.document.createMany({
        data: { id, tenantId, name, content, size, passwordSealed, uploader, trace: currentTrace() },
      });
      await scope.db.erasure.deleteMany({ where: { id: erasure.id } });
      await blobs.move(`${folder}/file`, shelfOf(blobs, tenantId, content).original.key);
      return id;
    },
    [Symbol.asyncDispose]: () => blobs.removeAll(folder),
  };
}

/** Returns the document's id. */
export async function addDocument(platform: Platform, tenantId: string, upload: Upload): Promise<string> {
  await using arrival = await receive(platform, tenantId, upload.body);
  return await platform.store.tenant(tenantId, (scope) => arrival.file(scope, upload));
}
