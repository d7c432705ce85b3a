// Decides, once and before any worker starts, which engine and weights read the scans.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { homedir } from "node:os";
import { join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { CodedError } from "@formwright/contracts/failure";
import { type Environment, readSettings } from "@formwright/runtime/settings";
import { z } from "zod";
import { digestOf, ensureCached, type HubFile, type Progress } from "./hub.ts";
import type { ModelFiles } from "./ppocr/models.ts";

export interface PpocrChoice extends ModelFiles {
  engine: "ppocr";
  /** Identifies the engine and its weights, in results and cache keys. */
  name: string;
  /** onnxruntime's execution provider. */
  provider: string;
  precision: "int8" | "float";
}

export interface TesseractChoice {
  engine: "tesseract";
  name: string;
  languages: { code: string; path: string }[];
}

export type EngineChoice = PpocrChoice | TesseractChoice;

export interface ChoiceOptions {
  /** Whether to read with tesseract.js when PP-OCR was not asked for by name and its weights cannot be downloaded. */
  fallBack: boolean;
  onProgress: Progress;
  onNotice: (message: string) => void;
}

const SETTINGS = {
  FORMWRIGHT_OCR_ENGINE: z.enum(["ppocr", "tesseract"]).optional(),
  FORMWRIGHT_OCR_MODELS: z.string().optional(),
  FORMWRIGHT_OCR_PROVIDER: z.enum(["cpu", "cuda", "tensorrt", "dml", "coreml", "webgpu"]).default("cpu"),
  FORMWRIGHT_OCR_PRECISION: z.enum(["int8", "float"]).optional(),
  FORMWRIGHT_OCR_LANGUAGES: z
    .string()
    .regex(/^\w+([+,] ?\w+)*$/, "expected Tesseract's codes, such as deu+eng")
    .default("chi_sim+eng"),
  FORMWRIGHT_OCR_TESSDATA: z.string().optional(),
  HF_ENDPOINT: z.url({ protocol: /^https?$/ }).default("https://huggingface.co"),
  XDG_CACHE_HOME: z.string().optional(),
};
type Settings = z.infer<z.ZodObject<typeof SETTINGS>>;

interface Release {
  name: string;
  detectorSha256: string;
  recogniserSha256: string;
}

const DEFAULT_RELEASE: Release = {
  name: "PP-OCRv6_small",
  detectorSha256: "d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e",
  recogniserSha256: "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634",
};

async function checkModels(files: ModelFiles): Promise<void> {
  const { readDetector, readRecogniser } = await import("./ppocr/models.ts");
  await readDetector(files);
  await readRecogniser(files);
}

async function modelsInFolder(folder: string): Promise<ModelFiles> {
  const [detector, recogniser, dictionary] = ["det.onnx", "rec.onnx", "dict.txt"].map((name) =>
    resolve(folder, name),
  ) as [string, string, string];
  const missing = [folder, detector, recogniser].find((path) => !existsSync(path));
  if (missing)
    throw new CodedError(
      "invalid_ocr_models",
      `FORMWRIGHT_OCR_MODELS must name a folder with det.onnx and rec.onnx, but ${missing} does not exist.`,
    );
  const files = { detector, recogniser, dictionary: existsSync(dictionary) ? dictionary : null };
  await checkModels(files);
  return files;
}

async function modelsFromHub(settings: Settings, release: Release, onProgress: Progress): Promise<ModelFiles> {
  const folder = join(settings.XDG_CACHE_HOME ?? join(homedir(), ".cache"), "formwright", "models", release.name);
  const fileOf = (part: string, extension: string, sha256?: string): HubFile => ({
    name: `${release.name} ${part}.${extension}`,
    url: `${settings.HF_ENDPOINT.replace(/\/+$/, "")}/PaddlePaddle/${release.name}_${part}_onnx/resolve/main/inference.${extension}`,
    path: join(folder, `${part}.${extension}`),
    sha256,
  });
  const { dictionaryFromYaml } = await import("./ppocr/models.ts");
  const wanted = [
    fileOf("det", "onnx", release.detectorSha256),
    fileOf("rec", "onnx", release.recogniserSha256),
    { ...fileOf("rec", "yml"), path: join(folder, "dict.txt"), convert: dictionaryFromYaml },
  ] as const;
  for (const file of wanted) await ensureCached(file, onProgress);
  const files = { detector: wanted[0].path, recogniser: wanted[1].path, dictionary: wanted[2].path };
  // The characters have no published checksum, so the model's size vouches for them.
  await checkModels(files).catch(async (error: unknown) => {
    await rm(files.dictionary, { force: true });
    throw error;
  });
  return files;
}

async function ppocrWith(files: ModelFiles, label: string, settings: Settings): Promise<PpocrChoice> {
  const provider = settings.FORMWRIGHT_OCR_PROVIDER;
  const precision = settings.FORMWRIGHT_OCR_PRECISION ?? (provider === "cpu" ? "int8" : "float");
  const digests = await Promise.all(
    [files.detector, files.recogniser, files.dictionary].filter((path) => path !== null).map(digestOf),
  );
  const weights = createHash("sha256").update(digests.join()).digest("hex").slice(0, 8);
  return { engine: "ppocr", name: `${label}-${weights}-${precision}`, ...files, provider, precision };
}

function languageFile(code: string, folder: string | undefined): string {
  const own = folder && [".gz", ""].map((ending) => resolve(folder, `${code}.traineddata${ending}`)).find(existsSync);
  if (own) return own;
  try {
    return fileURLToPath(import.meta.resolve(`@tesseract.js-data/${code}/4.0.0_best_int/${code}.traineddata.gz`));
  } catch (cause) {
    const remedy = `Install the npm package @tesseract.js-data/${code}, or put ${code}.traineddata in the folder that FORMWRIGHT_OCR_TESSDATA names`;
    throw new CodedError("invalid_setting", `There is no data for the OCR language "${code}". ${remedy}.`, { cause });
  }
}

function tesseractWith(settings: Settings): TesseractChoice {
  const codes = settings.FORMWRIGHT_OCR_LANGUAGES.split(/\W+/);
  const languages = codes.map((code) => ({ code, path: languageFile(code, settings.FORMWRIGHT_OCR_TESSDATA) }));
  return { engine: "tesseract", name: `tesseract-${codes.join("-")}`, languages };
}

export async function chooseEngine(
  env: Environment,
  options: ChoiceOptions,
  release = DEFAULT_RELEASE,
): Promise<EngineChoice> {
  const settings = readSettings(env, SETTINGS);
  if (settings.FORMWRIGHT_OCR_ENGINE === "tesseract") return tesseractWith(settings);
  if (settings.FORMWRIGHT_OCR_MODELS)
    return ppocrWith(await modelsInFolder(settings.FORMWRIGHT_OCR_MODELS), "ppocr", settings);
  try {
    return await ppocrWith(await modelsFromHub(settings, release, options.onProgress), "ppocr-v6-small", settings);
  } catch (error) {
    if (!(error instanceof CodedError)) throw error;
    const remedy = "Set FORMWRIGHT_OCR_MODELS to a folder of PP-OCR weights, or HF_ENDPOINT to a mirror.";
    if (!options.fallBack || settings.FORMWRIGHT_OCR_ENGINE)
      throw new CodedError(error.code, `${error.message} ${remedy}`, { cause: error });
    options.onNotice(
      `${error.message} Reading with tesseract.js instead, which is slower and less accurate. ${remedy}`,
    );
    return tesseractWith(settings);
  }
}
