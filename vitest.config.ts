import { defineConfig } from "vitest/config";

const suite = (name: string, include: string[], testTimeout: number) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout },
});

export default defineConfig({
  test: {
    projects: [
      suite("core", ["{libs,services}/*/src/**/*.test.ts", "test/{pipeline,api,cli}/**/*.test.ts"], 120_000),
      suite("browser", ["test/browser/**/*.test.ts"], 180_000),
      suite("faults", ["test/faults/**/*.test.ts"], 600_000),
      suite("k8s", ["test/k8s/**/*.test.ts"], 300_000),
    ],
  },
});
