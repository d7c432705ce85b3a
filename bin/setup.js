// Installs and generates whatever a checkout lacks. It prints to standard error, so that results can be piped.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, readdirSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { node24 } from "./node24.js";

const root = fileURLToPath(new URL("..", import.meta.url));

/** The environment in which `node` is Node 24 and the workspace's tools are found by name. */
export function toolEnvironment() {
  return {
    ...process.env,
    PATH: [dirname(node24()), join(root, "node_modules/.bin"), process.env.PATH].join(delimiter),
  };
}

function run(program, args, env) {
  const { status, error } = spawnSync(program, args, { cwd: root, env, stdio: ["ignore", 2, 2] });
  if (status === 0) return;
  console.error(`Set-up failed at "${program} ${args.join(" ")}". ${error?.message ?? ""}`);
  process.exit(1);
}

function filesOf(path) {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path).flatMap((name) => filesOf(join(path, name)));
}

/** Runs `work` unless its output exists and its inputs are what they were the last time. */
function step(name, inputs, output, work) {
  const hash = createHash("sha256");
  for (const file of inputs.flatMap((input) => filesOf(join(root, input)))) hash.update(readFileSync(file));
  const digest = hash.digest("hex");
  const stamp = join(root, "node_modules", `.setup-${name}`);
  if (existsSync(join(root, output)) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest) return;
  work();
  writeFileSync(stamp, digest);
}

step("install", ["pnpm-lock.yaml"], "node_modules/.pnpm", () =>
  run("npx", ["--yes", "pnpm@10.34.9", "install", "--frozen-lockfile"], { ...process.env, CI: "true" }),
);

step("prisma", ["prisma/schema"], "libs/store/src/generated", () =>
  // Generating needs no schema engine; naming one keeps Prisma from downloading it.
  run("prisma", ["generate", "--schema", "prisma/schema", "--no-hints"], {
    ...toolEnvironment(),
    PRISMA_SCHEMA_ENGINE_BINARY: "/usr/bin/false",
    CHECKPOINT_DISABLE: "1",
  }),
);

// The tools import this file, and need no page.
if (realpathSync(process.argv[1]) === fileURLToPath(import.meta.url)) {
  const libraries = ["client", "contracts", "delivery", "drafts", "forms", "language", "page"].map(
    (name) => `libs/${name}/src`,
  );
  const sources = ["src", "index.html", "vite.config.ts"].map((name) => `services/web/${name}`);
  step("web", ["pnpm-lock.yaml", ...sources, ...libraries], "services/web/dist/index.html", () =>
    run(node24(), ["services/web/node_modules/vite/bin/vite.js", "build", "services/web", "--logLevel", "warn"], {
      ...process.env,
      NODE_ENV: "production",
    }),
  );
}
