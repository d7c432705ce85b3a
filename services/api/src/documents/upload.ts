// A file as it comes in a request: as the whole body, or as the part `file` of a multipart one.
import { CodedError } from "@formwright/contracts/failure";
import { type Arrival, receive, tooLarge } from "@formwright/intake/documents";
import { readLimits } from "@formwright/runtime/settings";
import { z } from "zod";
import { checkStorable, chunksOf } from "../http/input.ts";
import { binarySchema } from "../http/openapi.ts";
import { invalidRequest } from "../http/problem.ts";
import type { Call } from "../http/route.ts";

export const LONGEST_UPLOAD_MS = 3_600_000;
const MAX_NAME_LENGTH = 1000;
const MULTIPART_LIMITS = { fields: 20, fieldSize: 2000, parts: 22, fileSize: Infinity };
/** Room for the fields and boundaries around a file. */
const MULTIPART_OVERHEAD_BYTES = 2 ** 16;

export const fileNameSchema = z.string().min(1).max(MAX_NAME_LENGTH).describe("The file's name.");
export const uploadBodies = {
  "application/octet-stream": binarySchema,
  "multipart/form-data": z.object({ file: binarySchema }).meta({ id: "Upload" }),
};

export interface Upload extends AsyncDisposable {
  arrival: Arrival;
  name: string;
  /** The other parts of a multipart body. */
  fields: Record<string, string>;
}

/** A fault in the stream is the sender's, unlike one in storing it. */
async function* fromSender<Item>(items: AsyncIterable<Item>): AsyncGenerator<Item> {
  try {
    yield* items;
  } catch {
    throw invalidRequest("The body broke off, or is not the multipart form that its type claims.");
  }
}

export async function receiveUpload(
  { platform, caller, request }: Pick<Call, "platform" | "caller" | "request">,
  givenName?: string,
): Promise<Upload> {
  const limit = readLimits(platform.env).fileBytes;
  const isMultipart = /^multipart\/form-data/i.test(request.headers["content-type"] ?? "");
  if (Number(request.headers["content-length"]) > limit + (isMultipart ? MULTIPART_OVERHEAD_BYTES : 0))
    throw tooLarge(limit);
  await using held = new AsyncDisposableStack();
  const take = async (body: AsyncIterable<Uint8Array>): Promise<Arrival> =>
    held.use(await receive(platform, caller.tenantId, fromSender(body)));
  const fields: Record<string, string> = {};
  let [arrival, name] = [isMultipart ? undefined : await take(chunksOf(request)), givenName];
  for await (const part of isMultipart
    ? fromSender(
        request.parts({
          limits: MULTIPART_LIMITS,
          isPartAFile: (field, _type, file) => field === "file" || file !== undefined,
        }),
      )
    : []) {
    if (part.type === "field") fields[part.fieldname] = String(part.value);
    else if (arrival || part.fieldname !== "file")
      throw invalidRequest("Send one file in each request, as the part `file`.");
    else [arrival, name] = [await take(part.file), name ?? part.filename?.slice(0, MAX_NAME_LENGTH)];
  }
  if (!arrival) throw invalidRequest("The form has no part called `file`.");
  if (arrival.size === 0) throw new CodedError("empty_file", "The file is empty.");
  checkStorable([name, fields]);
  const kept = held.move();
  return { arrival, name: name || "document", fields, [Symbol.asyncDispose]: () => kept.disposeAsync() };
}
