// Copies of documents that work in hand keeps in the home, and that no deletion would reach if the work died.
import { mkdtemp, readdir, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { ARRIVALS } from "@formwright/intake/documents";

/** A folder with no process id in its name is an earlier release's, or is being removed. */
const STAGING = /^backup-(?:(\d+)-)?\w{6}$/;

export const makeStaging = (home: string): Promise<string> => mkdtemp(join(home, `backup-${process.pid}-`));

function isRunning(pid: number): boolean {
  try {
    return pid !== process.pid && process.kill(pid, 0);
  } catch {
    return false;
  }
}

export async function removeDeadBackups(home: string): Promise<void> {
  for (const name of await readdir(home)) {
    const match = STAGING.exec(name);
    if (!match || (match[1] && isRunning(Number(match[1])))) continue;
    // A backup from another container only seems dead. If its folder goes all at once, it fails instead of lacking files.
    const doomed = join(home, `backup-${name.slice(-6)}`);
    await rename(join(home, name), doomed);
    await rm(doomed, { recursive: true, force: true });
  }
}

/** Only for whoever alone serves from the home, and before it listens. */
export const removeArrivals = (home: string): Promise<void> =>
  rm(join(home, "blobs", ARRIVALS), { recursive: true, force: true });
