import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";

export const VENV = join(import.meta.dirname, "../../.cache/bench-venv");

/** Installs the current RapidOCR into `venv`, prints the versions and returns its Python. */
export function pythonIn(venv: string): string {
  const python = join(venv, "bin/python");
  const pip = (...args: string[]): void =>
    void execFileSync(python, ["-m", "pip", "-q", "--disable-pip-version-check", ...args], { stdio: "inherit" });
  if (!existsSync(python)) execFileSync("python3", ["-m", "venv", venv], { stdio: "inherit" });
  pip("install", "--upgrade", "rapidocr", "onnxruntime");
  // Its one other dependency is a telemetry client.
  pip("install", "--upgrade", "--no-deps", "openvino");
  const listed = execFileSync(python, ["-m", "pip", "freeze"], { encoding: "utf8" });
  console.log(listed.match(/^(rapidocr|onnxruntime|openvino)==.*/gm)?.join(", "));
  return python;
}
