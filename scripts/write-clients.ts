// Usage: npm run clients [-- typescript [FOLDER]]
// Writes the OpenAPI document and the clients that are generated from it. The Python one needs python3.
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { openApiDocument } from "../services/api/src/describe.ts";

const [only, folder = "libs/client/src/generated"] = process.argv.slice(2);

mkdirSync(folder, { recursive: true });
writeFileSync(`${folder}/openapi.json`, `${JSON.stringify(await openApiDocument(), null, 1)}\n`);
const run = (program: string, ...args: string[]): unknown => execFileSync(program, args, { stdio: "inherit" });
run(
  "libs/client/node_modules/.bin/openapi-typescript",
  `${folder}/openapi.json`,
  "--default-non-nullable=false",
  "-o",
  `${folder}/schema.ts`,
);
if (only !== "typescript") run("clients/write-python.sh");
