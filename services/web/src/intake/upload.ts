import { dataOf, rawBody, type Schemas } from "@formwright/client/client";
import { api } from "../common/api.ts";
import { codeOf } from "../common/faults.ts";

const UPLOADS_AT_ONCE = 3;

const upload = async (file: File): Promise<string> =>
  (await dataOf(api.POST("/v1/documents", { params: { query: { name: file.name } }, ...rawBody(file) }))).id;

export interface Uploads {
  /** In the order of the files. */
  ids: string[];
  refused: Schemas["RefusedFile"][];
}

/** One file that is refused does not stop the rest. */
export async function uploadAll(files: File[], onProgress: (done: number) => void): Promise<Uploads> {
  const ids: string[] = [];
  const refused: Uploads["refused"] = [];
  const waiting = files.entries();
  let done = 0;
  async function work(): Promise<void> {
    for (const [at, file] of waiting) {
      await upload(file).then(
        (id) => (ids[at] = id),
        (error: Error) =>
          refused.push({ file: file.name, code: codeOf(error) ?? "upload_failed", message: error.message }),
      );
      onProgress(++done);
    }
  }
  await Promise.all(Array.from({ length: UPLOADS_AT_ONCE }, work));
  return { ids: ids.filter(Boolean), refused };
}
