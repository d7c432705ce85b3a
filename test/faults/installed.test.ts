// The product as npm installs it, away from the checkout.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { describe, expect, test } from "vitest";
import { fixture, root, tempFolder, testEnv } from "../pipeline/machine.testkit.ts";
import { truthOf, valuesOf } from "../pipeline/truth.testkit.ts";
import { serve } from "./load.testkit.ts";
import { freePort } from "./servers.testkit.ts";

const { folder } = tempFolder();
// What `npm run` tells its scripts would make the inner npm work on the checkout.
const outside = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^npm_(package|lifecycle|config_(local_)?prefix)/.test(name)),
);
const npm = (cwd, ...args) => execFileSync("npm", args, { cwd, env: outside, encoding: "utf8", stdio: "pipe" }).trim();

describe.for([
  ["npm pack", () => join(folder, npm(root, "pack", "--silent", "--pack-destination", folder).split("\n").at(-1))],
  ["a git URL", () => `git+${pathToFileURL(root).href}`],
])("installed from %s", ([name, source]) => {
  const project = join(folder, name);
  const bin = join(project, "node_modules/.bin/formwright");
  const formwright = (...args) =>
    execFileSync(bin, args, { cwd: project, env: testEnv(), encoding: "utf8", stdio: "pipe" });

  test("it reads a scan, JBIG2, JPEG 2000 and Chinese in a font that is not embedded", () => {
    mkdirSync(project);
    writeFileSync(join(project, "package.json"), "{}");
    npm(project, "install", "--prefer-offline", source());
    const files = [
      join(root, "samples/project-application.pdf"),
      ...["jbig2.pdf", "jpeg2000.pdf", "font-not-embedded.pdf"].map(fixture),
    ];
    for (const file of files) {
      const { form } = JSON.parse(readFileSync(file.replace(/pdf$/, "truth.json"), "utf8"));
      const [draft] = JSON.parse(formwright("extract", "--json", "--form", form, file)).drafts;
      const totalOf = ({ fields }) => fields.total ?? fields.total_amount ?? fields.total_investment;
      expect(Number(totalOf(valuesOf(draft)))).toBeGreaterThan(0);
      expect(totalOf(valuesOf(draft))).toBe(totalOf(truthOf(file)));
    }
  });

  test("it serves the review page", async () => {
    const port = await freePort();
    const server = await serve(
      join(project, "home"),
      port,
      testEnv({ DATABASE_URL: undefined, REDIS_URL: undefined }),
      bin,
    );
    try {
      const page = await (await fetch(`http://127.0.0.1:${port}/`, { headers: { accept: "text/html" } })).text();
      const script = await fetch(new URL(/<script[^>]* src="([^"]+)"/.exec(page)[1], `http://127.0.0.1:${port}`));
      expect(script.headers.get("content-type")).toMatch(/javascript/);
    } finally {
      await server.stop("SIGTERM");
    }
  });
});
