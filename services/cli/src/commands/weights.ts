import { copyFile, mkdir } from "node:fs/promises";
import { join } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import { chooseEngine } from "@formwright/ocr/choose-engine";
import { showDownload, tell } from "../terminal.ts";

/** Fills a folder for FORMWRIGHT_OCR_MODELS, for an image or a machine with no network. */
export async function saveWeights(folder: string): Promise<void> {
  const choice = await chooseEngine(
    { ...process.env, FORMWRIGHT_OCR_ENGINE: "ppocr" },
    { fallBack: false, onProgress: showDownload, onNotice: tell },
  );
  if (choice.engine !== "ppocr") throw new CodedError("ocr_weights", "There are no PP-OCR weights to save.");
  await mkdir(folder, { recursive: true });
  const files = { "det.onnx": choice.detector, "rec.onnx": choice.recogniser, "dict.txt": choice.dictionary };
  for (const [name, source] of Object.entries(files)) if (source) await copyFile(source, join(folder, name));
  tell(`Saved ${choice.name} in ${folder}.`);
}
