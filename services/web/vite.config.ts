import { defineConfig } from "vite";

export default defineConfig({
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
