// Usage: npm run migration -- NAME [COMMIT]
// Writes prisma/migrations/NAME from the difference between COMMIT's schema (or none) and the working tree's.
import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { PrismaPg } from "@prisma/adapter-pg";
import { bindMigrationAwareSqlAdapterFactory } from "@prisma/driver-adapter-utils";
import { type DiffTarget, SchemaEngine } from "@prisma/schema-engine-wasm";
import { createScratch } from "../libs/store/src/scratch.ts";

const [name, commit] = process.argv.slice(2);
if (!name) throw new Error("Usage: npm run migration -- NAME [COMMIT]");

const git = (...args: string[]): string => execFileSync("git", args, { encoding: "utf8" });
const schemaOf = (paths: string[], read: (path: string) => string): DiffTarget => ({
  tag: "schemaDatamodel",
  files: paths.map((path) => ({ path, content: read(path) })),
});

const from: DiffTarget = commit
  ? schemaOf(git("ls-tree", "--name-only", commit, "prisma/schema/").trim().split("\n"), (path) =>
      git("show", `${commit}:${path}`),
    )
  : { tag: "empty" };
const to = schemaOf(
  readdirSync("prisma/schema").map((file) => `prisma/schema/${file}`),
  (path) => readFileSync(path, "utf8"),
);

// The engine asks a server for its version, even to compare two schemas.
const scratch = await createScratch(undefined);
const adapter = bindMigrationAwareSqlAdapterFactory(new PrismaPg(scratch.database.url));
const engine = await SchemaEngine.new({ datamodels: undefined }, () => {}, adapter);
const { stdout } = await engine.diff({
  from,
  to,
  script: true,
  exitCode: null,
  filters: { externalTables: [], externalEnums: [] },
});

mkdirSync(`prisma/migrations/${name}`, { recursive: true });
writeFileSync(`prisma/migrations/${name}/migration.sql`, (stdout ?? "").replace(/-- CreateSchema\n.*\n\n/, ""));
await scratch.remove();
