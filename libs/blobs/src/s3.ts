import type { Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import {
  AbortMultipartUploadCommand,
  CopyObjectCommand,
  CreateBucketCommand,
  DeleteObjectCommand,
  DeleteObjectsCommand,
  GetObjectCommand,
  HeadBucketCommand,
  ListMultipartUploadsCommand,
  NoSuchKey,
  NotFound,
  paginateListObjectsV2,
  S3Client,
  S3ServiceException,
} from "@aws-sdk/client-s3";
import { Upload } from "@aws-sdk/lib-storage";
import { RetryLater, Setback } from "@formwright/runtime/retry";
import type { Environment } from "@formwright/runtime/settings";
import type { Blobs } from "./blobs.ts";

const RETRY_MS = 2000;
const TIMEOUTS = { connectionTimeout: 5000, socketTimeout: 30_000 };

/** The answers, short of a 5xx, that mean "not now". */
const PASSING = [408, 409, 429];

const refusal = (cause: string | undefined): Setback =>
  new Setback("blob_store_refused", `The blob store refused a request (${cause}). Check its credentials and policy.`);

/** A store that is away or busy is waited for. One that refuses would refuse for ever. */
function waitOnOutage(error: unknown): never {
  if (error instanceof S3ServiceException && error.name !== "RequestTimeout") {
    const status = error.$metadata.httpStatusCode ?? 500;
    if (status >= 300 && status < 500 && !PASSING.includes(status)) throw refusal(error.name);
  }
  const fromStore =
    error instanceof Error && ("$metadata" in error || ("code" in error && error.code === "ECONNRESET"));
  throw fromStore ? new RetryLater(RETRY_MS, { cause: error }) : error;
}

function clientOf(env: Environment): S3Client {
  const endpoint = env.AWS_ENDPOINT_URL_S3 || env.AWS_ENDPOINT_URL || undefined;
  const {
    AWS_ACCESS_KEY_ID: accessKeyId,
    AWS_SECRET_ACCESS_KEY: secretAccessKey,
    AWS_SESSION_TOKEN: sessionToken,
  } = env;
  return new S3Client({
    endpoint,
    forcePathStyle: endpoint !== undefined,
    region: env.AWS_REGION || "us-east-1",
    // With none given, the SDK finds the pod's or machine's role.
    credentials: accessKeyId && secretAccessKey ? { accessKeyId, secretAccessKey, sessionToken } : undefined,
    // Many compatible stores do not know the SDK's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    requestHandler: TIMEOUTS,
  });
}

/** Makes the bucket if it does not exist. */
export async function s3Blobs(env: Environment, Bucket: string): Promise<Blobs> {
  const client = clientOf(env);
  const ping = async (): Promise<void> => void (await client.send(new HeadBucketCommand({ Bucket })));
  await ping().catch(async (error: unknown) => {
    if (!(error instanceof NotFound)) throw new Error(`The S3 bucket "${Bucket}" cannot be reached.`, { cause: error });
    // Another replica may make it first.
    await client.send(new CreateBucketCommand({ Bucket })).catch(ping);
  });

  async function stream(Key: string): Promise<Readable | null> {
    try {
      return (await client.send(new GetObjectCommand({ Bucket, Key }))).Body as Readable;
    } catch (error) {
      return error instanceof NoSuchKey ? null : waitOnOutage(error);
    }
  }

  async function move(from: string, to: string): Promise<void> {
    await client.send(new CopyObjectCommand({ Bucket, Key: to, CopySource: `${Bucket}/${from}` }));
    await client.send(new DeleteObjectCommand({ Bucket, Key: from }));
  }

  async function removeAll(prefix: string, before?: Date): Promise<void> {
    for await (const { Contents } of paginateListObjectsV2({ client }, { Bucket, Prefix: `${prefix}/` })) {
      const due = Contents?.filter(({ LastModified }) => !before || LastModified! < before);
      if (!due?.length) continue;
      const { Errors } = await client.send(
        new DeleteObjectsCommand({ Bucket, Delete: { Objects: due.map(({ Key }) => ({ Key })), Quiet: true } }),
      );
      if (Errors?.length)
        throw Errors[0]!.Code === "AccessDenied" ? refusal(Errors[0]!.Code) : new RetryLater(RETRY_MS);
    }
  }

  /** The parts of an unfinished upload are in no list of objects. */
  async function removeBegunBefore(prefix: string, time: Date): Promise<void> {
    await removeAll(prefix, time);
    // MinIO takes a prefix here only if it is a whole key.
    const { Uploads = [] } = await client.send(new ListMultipartUploadsCommand({ Bucket }));
    for (const { Key, UploadId, Initiated } of Uploads) {
      if (Key!.startsWith(`${prefix}/`) && Initiated! < time)
        await client.send(new AbortMultipartUploadCommand({ Bucket, Key, UploadId }));
    }
  }

  return {
    ping,
    removeBegunBefore,
    stream,
    put: async (Key, Body) =>
      void (await new Upload({ client, params: { Bucket, Key, Body }, queueSize: 2 }).done().catch(waitOnOutage)),
    async get(key) {
      const body = await stream(key);
      return body && buffer(body).catch(waitOnOutage);
    },
    move: (from, to) => move(from, to).catch(waitOnOutage),
    removeAll: (prefix) => removeAll(prefix).catch(waitOnOutage),
  };
}
