import { createHash } from "node:crypto";
import { Readable } from "node:stream";
import { shelfOf } from "@formwright/blobs/shelf";
import { CodedError } from "@formwright/contracts/failure";
import { newId } from "@formwright/runtime/ids";
import { readLimits } from "@formwright/runtime/settings";
import type { Platform } from "@formwright/stage/platform";
import { lock } from "@formwright/store/store";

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

/** Streams a file into the blob store, and returns its document's id. */
export async function addDocument(platform: Platform, tenantId: string, upload: Upload): Promise<string> {
  const { blobs, store, secrets } = platform;
  const limit = readLimits(platform.env).fileBytes;
  const id = newId("doc");
  const hash = createHash("sha256");
  let size = 0;
  async function* measured(): AsyncGenerator<Uint8Array> {
    for await (const chunk of upload.body) {
      size += chunk.length;
      if (size > limit) throw tooLarge(limit);
      hash.update(chunk);
      yield chunk;
    }
  }
  const arriving = `${tenantId}/uploads/${id}`;
  await blobs.put(arriving, Readable.from(measured(), { objectMode: false }), { durable: true });
  const content = hash.digest("hex");
  const passwordSealed = upload.password ? secrets.seal(tenantId, upload.password) : null;
  await store.tenant(tenantId, async (scope) => {
    await lock(scope, content);
    await blobs.move(arriving, shelfOf(blobs, tenantId, content).original.key);
    await scope.db.document.create({
      data: { id, tenantId, name: upload.name, content, size, passwordSealed },
      select: { id: true },
    });
  });
  return id;
}
