import { spawn } from "node:child_process";
import { once } from "node:events";

/** Cleans up when this process ends in any way, SIGKILL included. */
export interface Watchdog {
  /** Names the process to stop, or none. */
  guard(pid: number | null): void;
  /** Cleans up now. */
  finish(): Promise<void>;
}

// Its input closes when we die. The wait is bounded because a container's first process may never reap an orphan.
const SCRIPT = `
signal=$1 lock=$2; shift 2
while read -r line; do pid=$line; done
if [ -n "$pid" ] && kill -s "$signal" "$pid"; then
  waited=0
  while kill -0 "$pid" && [ -e "$lock" ] && [ $waited -lt 1500 ]; do sleep 0.02; waited=$((waited + 1)); done
fi
rm -rf -- "$@"`;

/** `lock` is a file that the guarded process removes as its last act. */
export function startWatchdog(options: { signal: "INT" | "QUIT"; lock: string; remove: string[] }): Watchdog {
  const args = ["-c", SCRIPT, "formwright-watchdog", options.signal, options.lock, ...options.remove];
  const child = spawn("/bin/sh", args, { stdio: ["pipe", "ignore", "ignore"], detached: true });
  const exited = once(child, "exit");
  child.stdin.on("error", () => {});
  return {
    guard: (pid) => void child.stdin.write(`${pid ?? ""}\n`),
    async finish() {
      child.stdin.end();
      await exited;
    },
  };
}
