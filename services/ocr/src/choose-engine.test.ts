import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { stringify } from "yaml";
import { chooseEngine } from "./choose-engine.ts";
import { testModelsFolder } from "./weights.testkit.ts";

const [det, rec, dict] = ["det.onnx", "rec.onnx", "dict.txt"].map((name) =>
  readFileSync(join(testModelsFolder(), name)),
);
const characters = dict.toString().split("\n").filter(Boolean);
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const release = { name: "Test", detectorSha256: sha256(det), recogniserSha256: sha256(rec) };
const options = (fallBack = false) => ({ fallBack, onProgress: vi.fn(), onNotice: vi.fn() });
const yml = (listed) => stringify({ PostProcess: { name: "CTCLabelDecode", character_dict: listed } });

function folderWith(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "formwright-test-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

async function hubWith(changes = {}) {
  const files = {
    "det_onnx/inference.onnx": det,
    "rec_onnx/inference.onnx": rec,
    "rec_onnx/inference.yml": yml(characters),
    ...changes,
  };
  const requests = [];
  const server = createServer(({ url }, response) => {
    requests.push(url);
    const body = files[url.replace("/PaddlePaddle/Test_", "").replace("/resolve/main", "")];
    if (typeof body === "function") body(response);
    else response.writeHead(body ? 200 : 403).end(body);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const env = { HF_ENDPOINT: `http://127.0.0.1:${server.address().port}/`, XDG_CACHE_HOME: folderWith() };
  return { env, requests, cached: () => readdirSync(join(env.XDG_CACHE_HOME, "formwright/models/Test")) };
}

describe("weights from the hub", () => {
  test("are downloaded with progress, also by two at once, and then come from the cache", async () => {
    const { env, requests, cached } = await hubWith();
    const given = options();
    const [first, second] = await Promise.all([
      chooseEngine(env, given, release),
      chooseEngine(env, options(), release),
    ]);
    expect(first).toEqual(second);
    expect(given.onProgress).toHaveBeenCalledWith("Test rec.onnx", rec.length, rec.length);
    expect(readFileSync(first.dictionary, "utf8")).toBe(`${characters.join("\n")}\n`);
    expect(cached()).toEqual(["det.onnx", "dict.txt", "rec.onnx"]);

    requests.length = 0;
    writeFileSync(first.detector, "damaged");
    expect(await chooseEngine(env, options(), release)).toEqual(first);
    expect(requests).toEqual(["/PaddlePaddle/Test_det_onnx/resolve/main/inference.onnx"]);
  });

  test.each([
    ["another file", { "rec_onnx/inference.onnx": det }, /checksum is wrong/, ["det.onnx"]],
    [
      "a broken connection",
      { "det_onnx/inference.onnx": (response) => response.write("x", () => response.destroy()) },
      /det.onnx\) could not be downloaded/,
      [],
    ],
    [
      "too few characters",
      { "rec_onnx/inference.yml": yml(["a"]) },
      /lists 1 characters, but rec.onnx tells 6623 apart/,
      ["det.onnx", "rec.onnx"],
    ],
  ])("keep nothing of %s", async (_, changes, message, left) => {
    const { env, cached } = await hubWith(changes);
    await expect(chooseEngine(env, options(), release)).rejects.toThrow(message);
    expect(cached()).toEqual(left);
  });

  test("that are refused give way to tesseract.js with one notice, unless PP-OCR was asked for", async () => {
    const { env } = await hubWith({ "det_onnx/inference.onnx": undefined });
    const given = options(true);
    expect(await chooseEngine(env, given, release)).toMatchObject({ name: "tesseract-chi_sim-eng" });
    expect(given.onNotice.mock.calls).toEqual([
      [expect.stringMatching(/HTTP 403.*tesseract.js.*FORMWRIGHT_OCR_MODELS/)],
    ]);
    await expect(chooseEngine({ ...env, FORMWRIGHT_OCR_ENGINE: "ppocr" }, given, release)).rejects.toMatchObject({
      code: "ocr_weights_unavailable",
    });
  });
});

describe("a folder of weights", () => {
  const choose = (files) => chooseEngine({ FORMWRIGHT_OCR_MODELS: folderWith(files) }, options(true));

  test("may have a dictionary saved on Windows, and is named by its content", async () => {
    const windows = await choose({
      "det.onnx": det,
      "rec.onnx": rec,
      "dict.txt": `\ufeff${characters.join("\r\n")}\r\n`,
    });
    expect(windows.name).toMatch(/^ppocr-[0-9a-f]{8}-int8$/);
    expect(windows.name).not.toBe((await choose({ "det.onnx": det, "rec.onnx": rec, "dict.txt": dict })).name);
  });

  test.each([
    [{ "det.onnx": det }, /rec.onnx does not exist/],
    [{ "det.onnx": det.subarray(0, 1000), "rec.onnx": rec }, /det.onnx is not an ONNX model/],
    [{ "det.onnx": rec, "rec.onnx": det }, /det.onnx is not a PP-OCR text detector/],
    [{ "det.onnx": det, "rec.onnx": rec }, /dict.txt must lie beside it/],
  ])("that is faulty is refused, with the cause (%#)", async (files, message) => {
    await expect(choose(files)).rejects.toMatchObject({
      code: "invalid_ocr_models",
      message: expect.stringMatching(message),
    });
  });
});

test("a Tesseract language comes from the operator's folder, or the error says how to get it", async () => {
  const env = { FORMWRIGHT_OCR_ENGINE: "tesseract", FORMWRIGHT_OCR_LANGUAGES: "deu+eng" };
  await expect(chooseEngine(env, options())).rejects.toThrow("@tesseract.js-data/deu");
  const folder = folderWith({ "deu.traineddata": "" });
  const { languages } = await chooseEngine({ ...env, FORMWRIGHT_OCR_TESSDATA: folder }, options());
  expect(languages.map(({ path }) => path)).toEqual([
    join(folder, "deu.traineddata"),
    expect.stringContaining("eng.traineddata.gz"),
  ]);
});
