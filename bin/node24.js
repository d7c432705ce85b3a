// The files in this folder are plain JavaScript because Node 20 starts them.
import { spawn } from "node:child_process";
import { createRequire } from "node:module";
import { constants } from "node:os";

/** The path of a Node that is at least version 24: this one, or the copy installed as an optional dependency. */
export function node24() {
  if (Number.parseInt(process.versions.node) >= 24) return process.execPath;
  const platform = `${process.platform}-${process.arch}`;
  const copy = platform === "darwin-arm64" ? `node-bin-${platform}` : `node-${platform}`;
  try {
    return createRequire(import.meta.url).resolve(`${copy}/bin/node`);
  } catch {
    console.error(`Formwright needs Node 24, and ${copy} is not installed. Run "npm run setup", or upgrade Node.`);
    process.exit(1);
  }
}

/** Runs a program in this one's place: it gets the signals, and its exit code becomes ours. */
export function handOver(program, args, options) {
  const child = spawn(program, args, { stdio: "inherit", ...options });
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => child.kill(signal));
  child.on("exit", (code, signal) => process.exit(code ?? 128 + constants.signals[signal]));
}
