import { randomBytes } from "node:crypto";
import { PassThrough, Readable } from "node:stream";
import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { afterAll, describe, expect, test } from "vitest";
import { openBlobs } from "../../libs/blobs/src/open.ts";
import { RetryLater } from "../../libs/runtime/src/retry.ts";
import { tempFolder } from "../pipeline/machine.testkit.ts";
import { startServers } from "./servers.testkit.ts";

const servers = await startServers();
afterAll(() => servers.stop());
const s3 = await openBlobs({ ...servers.secrets, FORMWRIGHT_S3_BUCKET: "blobs" });
const folder = await openBlobs({ FORMWRIGHT_BLOB_FOLDER: tempFolder().folder });

describe.for([
  ["S3", s3],
  ["a folder", folder],
])("%s", ([, blobs]) => {
  test("keeps a stream of several parts, an empty file and text, and moves them", async () => {
    const bytes = randomBytes(12 * 2 ** 20);
    await blobs.put("a/upload", Readable.from([bytes]));
    await blobs.move("a/upload", "a/files/x");
    await blobs.put("a/empty", Readable.from([]));
    await blobs.put("a/text", "发票");
    expect((await buffer(await blobs.stream("a/files/x"))).equals(bytes)).toBe(true);
    expect([
      await blobs.get("a/upload"),
      String(await blobs.get("a/empty")),
      String(await blobs.get("a/text")),
    ]).toEqual([null, "", "发票"]);
  });

  test("stores nothing of a stream that fails, and passes its error on", async () => {
    const failing = Readable.from([6, 0]).map((megabytes) =>
      megabytes ? randomBytes(megabytes * 2 ** 20) : Promise.reject(new Error("cut")),
    );
    await expect(blobs.put("a/half", failing)).rejects.toThrow("cut");
    expect(await blobs.get("a/half")).toBeNull();
  });

  test("removes what was begun before a time, finished or not", async () => {
    const [unfinished, putting] = [new PassThrough(), Promise.withResolvers()];
    await blobs.put("old/a/whole", "x");
    blobs.put("old/b/half", unfinished).then(putting.resolve, putting.reject);
    for (let part = 0; part < 5; part++) await promisify(unfinished.write.bind(unfinished))(randomBytes(6 * 2 ** 20));
    await blobs.removeBegunBefore("old", new Date(Date.now() - 3_600_000));
    expect(String(await blobs.get("old/a/whole"))).toBe("x");
    await blobs.removeBegunBefore("old", new Date(Date.now() + 3_600_000));
    unfinished.end();
    await expect(putting.promise).rejects.toBeInstanceOf(Error);
    expect([await blobs.get("old/a/whole"), await blobs.get("old/b/half")]).toEqual([null, null]);
  });

  test("removes a prefix, and not its neighbour", async () => {
    await Promise.all(["t1/a/1", "t1/b", "t10/a"].map((key) => blobs.put(key, "x")));
    await blobs.removeAll("t1");
    expect(await Promise.all(["t1/a/1", "t1/b", "t10/a"].map(async (key) => (await blobs.get(key)) !== null))).toEqual([
      false,
      false,
      true,
    ]);
  });
});

test("a store that is away is not mistaken for a missing blob", async () => {
  await servers.s3.stop();
  await expect(s3.get("a/text")).rejects.toBeInstanceOf(RetryLater);
  await expect(s3.put("a/text", "x")).rejects.toBeInstanceOf(RetryLater);
});
