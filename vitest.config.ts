import { defineConfig } from "vitest/config";

const suite = (name: string, include: string[], testTimeout: number, globalSetup?: string) => ({
  test: { name, include, testTimeout, hookTimeout: testTimeout, globalSetup },
});

export default defineConfig({
  test: {
    // Tests wait on other processes for much of their time, so even two cores run two files at once.
    maxWorkers: 2,
    projects: [
      suite(
        "core",
        ["{libs,services}/*/src/**/*.test.ts", "fit/**/*.test.ts", "test/{pipeline,reading,api,cli}/**/*.test.ts"],
        120_000,
      ),
      suite(
        "redis",
        ["test/pipeline/**/*.test.ts", "libs/stage/src/**/*.test.ts"],
        120_000,
        "test/pipeline/redis.setup.ts",
      ),
      suite("browser", ["test/browser/**/*.test.ts"], 180_000),
      suite("faults", ["test/faults/**/*.test.ts"], 600_000),
      suite("k8s", ["test/k8s/**/*.test.ts"], 300_000),
    ],
  },
});
