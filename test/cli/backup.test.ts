import { execFileSync, spawn } from "node:child_process";
import { randomBytes } from "node:crypto";
import { once } from "node:events";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test, vi } from "vitest";
import { bin, tempFolder, testEnv } from "../pipeline/machine.testkit.ts";

const env = testEnv({ DATABASE_URL: undefined, REDIS_URL: undefined });
const patiently = { timeout: 60_000, interval: 10 };

test("a backup that is killed leaves no document in the home, and no part of an archive", async () => {
  const [home, out] = [tempFolder().folder, tempFolder().folder];
  execFileSync(process.execPath, [bin, "keys", "create", "--tenant", "a", "--scopes", "admin", "--home", home], {
    env,
  });
  mkdirSync(join(home, "blobs"));
  writeFileSync(join(home, "blobs/large"), randomBytes(48 * 2 ** 20));
  const child = spawn(process.execPath, [bin, "backup", join(out, "all.tgz"), "--home", home], { env });
  await vi.waitUntil(() => existsSync(join(out, "all.tgz.partial")), patiently);
  child.kill("SIGKILL");
  await once(child, "exit");
  const left = () => [...readdirSync(out), ...readdirSync(home).filter((name) => name.startsWith("backup"))];
  await vi.waitFor(() => expect(left()).toEqual([]), { timeout: 20_000 });
});
