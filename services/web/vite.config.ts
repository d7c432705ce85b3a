import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { defineConfig, type Plugin } from "vite";

/** The server sends these in place of the assets beside them. */
const gzipAssets: Plugin = {
  name: "gzip-assets",
  writeBundle({ dir }, bundle) {
    for (const path of Object.keys(bundle)
      .filter((name) => name.startsWith("assets/"))
      .map((name) => join(dir!, name)))
      writeFileSync(`${path}.gz`, gzipSync(readFileSync(path)));
  },
};

export default defineConfig({
  plugins: [gzipAssets],
  build: {
    // The content security policy allows no data: addresses.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    chunkSizeWarningLimit: 1000,
    rolldownOptions: {
      // The libraries' "use client" means nothing in a page that has no server side.
      checks: { moduleLevelDirective: false },
      // no-eval.ts must run before any schema is made, also one in a shared chunk.
      output: { strictExecutionOrder: true },
    },
  },
});
