import { CodedError } from "@formwright/contracts/failure";
import type { Environment } from "@formwright/runtime/settings";
import type { Blobs } from "./blobs.ts";
import { folderBlobs } from "./folder.ts";

export async function openBlobs(env: Environment): Promise<Blobs> {
  if (env.FORMWRIGHT_BLOB_FOLDER) return folderBlobs(env.FORMWRIGHT_BLOB_FOLDER);
  if (env.FORMWRIGHT_S3_BUCKET) return (await import("./s3.ts")).s3Blobs(env, env.FORMWRIGHT_S3_BUCKET);
  throw new CodedError(
    "invalid_setting",
    "Set FORMWRIGHT_S3_BUCKET or FORMWRIGHT_BLOB_FOLDER to say where documents are stored.",
  );
}
