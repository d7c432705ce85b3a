import { join } from "node:path";
import { existsSync } from "node:fs";
import { CodedError } from "@formwright/contracts/failure";

export interface EngineChoice {
  engine: "ppocr";
  name: string;
  detector: string;
  recogniser: string;
  dictionary: string | null;
}

export interface ChoiceOptions {
  fallBack: boolean;
  onProgress(file: string, doneBytes: number, totalBytes: number): void;
  onNotice(message: string): void;
}

export async function chooseEngine(env: NodeJS.ProcessEnv, _options: ChoiceOptions): Promise<EngineChoice> {
  const folder = env.FORMWRIGHT_OCR_MODELS;
  if (!folder) throw new CodedError("ocr_weights", "FORMWRIGHT_OCR_MODELS is not set.");
  const dictionary = join(folder, "dict.txt");
  return {
    engine: "ppocr",
    name: "ppocr",
    detector: join(folder, "det.onnx"),
    recogniser: join(folder, "rec.onnx"),
    dictionary: existsSync(dictionary) ? dictionary : null,
  };
}
