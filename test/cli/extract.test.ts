import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, readdirSync, readFileSync } from "node:fs";

import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { listen } from "../../libs/egress/src/loopback.testkit.ts";
import { bin, fixture, root, tempFolder, testEnv } from "../pipeline/machine.testkit.ts";

const { folder, write } = tempFolder();
const docx = fixture("01-lines-docx.docx");
const scan = join(root, "samples/project-application.pdf");

const formwright = (args, settings) =>
  new Promise((resolve) => {
    execFile(process.execPath, [bin, ...args], { env: testEnv(settings) }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, stdout, stderr }),
    );
  });
const resultsIn = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

function ownTemp(name) {
  const TMPDIR = join(folder, name);
  mkdirSync(TMPDIR);
  chmodSync(folder, 0o755);
  return TMPDIR;
}

test("bad files get coded errors that name them, the others finish, and nothing is left behind", async () => {
  const TMPDIR = ownTemp("batch");
  const bad = [
    write("empty.pdf", ""),
    write("truncated.docx", readFileSync(docx).subarray(0, 3000)),
    write("program.exe", Buffer.from([0x4d, 0x5a, 0, 1, 2, 3, 0, 0, 0xff, 0xfe])),
    join(folder, "missing.png"),
  ];
  const { code, stdout } = await formwright(["extract", "--json", "--form", "project-application", ...bad, docx], {
    TMPDIR,
  });
  const results = resultsIn(stdout);
  expect(code).toBe(1);
  expect(results.map(({ file, status }) => [file, status])).toEqual([
    ...bad.map((file) => [file, "failed"]),
    [docx, "succeeded"],
  ]);
  expect(new Set(results.slice(0, -1).map(({ error }) => error.code)).size).toBe(bad.length);
  for (const [at, file] of bad.entries())
    expect(results[at]).toMatchObject({
      error: { message: expect.stringContaining(file) },
      coverage: { pages_scanned: 0 },
    });
  expect(readdirSync(TMPDIR)).toEqual([]);
});

test("without --json it prints the counts, values with sources, what needs a look, and coverage; two may run at once", async () => {
  const [table, markdown] = await Promise.all([
    formwright(["extract", "--form", "project-application", docx]),
    formwright(["read", docx]),
  ]);
  expect(table.stdout).toMatch(/\d+ filled, \d+ to check, \d+ empty, 0 required missing/);
  expect(table.stdout).toMatch(/4844000\.00 +✓ filled +p\.1 项目总投资：484\.4 万元/);
  expect(table.stdout).toContain("A person fills this in.");
  expect(table.stdout).toMatch(/Read \d of \d page.*No language model/s);
  expect(markdown.stdout).toContain("| 序号 | 设备名称 | 规格型号 | 数量 | 单价（万元） |");
});

test("a faulty form is refused with its key and the cause", async () => {
  const form = write("form.yaml", "key: f\ntitle: F\nfields:\n  - { key: total, label: Total, type: mony }\n");
  const { code, stderr } = await formwright(["extract", "--form", form, docx]);
  expect(code).toBe(1);
  expect(stderr).toMatch(/form\.yaml.*total.*invalid_form/s);
});

test("with no weights to be had it says so once and reads with tesseract.js", async () => {
  await using hub = await listen((_, response) => response.writeHead(403).end());
  const offline = {
    FORMWRIGHT_OCR_MODELS: undefined,
    HF_ENDPOINT: hub.url,
    HOME: folder,
    XDG_CACHE_HOME: folder,
  };
  const { stdout, stderr } = await formwright(["extract", "--json", "--form", "project-application", scan], offline);
  const [result] = resultsIn(stdout);
  expect(result.usage.ocr_engine).toMatch(/tesseract/);
  expect(result.drafts[0].counts.filled).toBeGreaterThan(3);
  // Its second page holds only a table of short words, whose columns could pass for lines.
  expect(result.drafts[0].slots.team).toHaveLength(8);
  expect(stderr.split("\n").filter((line) => /tesseract/i.test(line))).toHaveLength(1);
});

function descendantsOf(pid) {
  const table = execFileSync("ps", ["-axo", "pid=,ppid="], { encoding: "utf8" })
    .trim()
    .split("\n")
    .map((line) => line.trim().split(/\s+/).map(Number));
  const below = (parent) => table.filter(([, ppid]) => ppid === parent).flatMap(([child]) => [child, ...below(child)]);
  return below(pid);
}

const living = (pids) =>
  execFileSync("ps", ["-axo", "pid=,stat="], { encoding: "utf8" })
    .split("\n")
    .filter((line) => pids.includes(Number.parseInt(line)) && !line.includes("Z"));

test.for(["SIGINT", "SIGKILL"])("after %s no process and no file is left", async (signal) => {
  const TMPDIR = ownTemp(signal);
  const child = spawn(process.execPath, [bin, "extract", "--json", "--form", "project-application", docx, scan], {
    env: testEnv({ TMPDIR }),
  });
  await once(child.stdout, "data");
  const pids = descendantsOf(child.pid);
  expect(pids.length).toBeGreaterThan(1);
  child.kill(signal);
  await vi.waitFor(() => expect([living([child.pid, ...pids]), readdirSync(TMPDIR)]).toEqual([[], []]), {
    timeout: 30_000,
    interval: 200,
  });
});
