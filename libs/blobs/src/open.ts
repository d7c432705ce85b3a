import { CodedError } from "@formwright/contracts/failure";
import type { Environment } from "@formwright/runtime/settings";
import type { Blobs } from "./blobs.ts";
import { folderBlobs } from "./folder.ts";

export async function openBlobs(env: Environment): Promise<Blobs> {
  if (env.FORMWRIGHT_BLOB_FOLDER) return folderBlobs(env.FORMWRIGHT_BLOB_FOLDER);
  throw new CodedError("invalid_setting", "Set FORMWRIGHT_BLOB_FOLDER to say where documents are stored.");
}
