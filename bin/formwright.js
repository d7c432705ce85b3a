#!/usr/bin/env node
import { existsSync } from "node:fs";
import module from "node:module";
import { fileURLToPath } from "node:url";
import { handOver, node24 } from "./node24.js";

const node = node24();
if (node === process.execPath) {
  // The channel closes when the launcher below dies, even by SIGKILL.
  process.on("disconnect", () => process.kill(process.pid, "SIGTERM"));
  process.channel?.unref();
  module.enableCompileCache(fileURLToPath(new URL("../node_modules/.cache/formwright", import.meta.url)));
  const sources = new URL("../services/cli/src/main.ts", import.meta.url);
  await import(existsSync(sources) ? sources.href : "../dist/services/cli/src/main.js");
} else {
  handOver(node, [fileURLToPath(import.meta.url), ...process.argv.slice(2)], {
    stdio: ["inherit", "inherit", "inherit", "ipc"],
  });
}
