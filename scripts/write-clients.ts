// Usage: npm run clients [-- typescript]
// Writes the OpenAPI document and the clients that are generated from it. The Python one needs python3.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { openApiDocument } from "../services/api/src/describe.ts";

const FOLDER = "libs/client/src/generated";

mkdirSync(FOLDER, { recursive: true });
writeFileSync(`${FOLDER}/openapi.json`, `${JSON.stringify(await openApiDocument(), null, 1)}\n`);
const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { stdio: "inherit" });
run(
  "libs/client/node_modules/.bin/openapi-typescript",
  `${FOLDER}/openapi.json`,
  "--default-non-nullable=false",
  "-o",
  `${FOLDER}/schema.ts`,
);
if (process.argv[2] !== "typescript") run("clients/write-python.sh");
