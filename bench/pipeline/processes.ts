// What the processes under one have used, from Linux's /proc.
import { readFileSync } from "node:fs";

export interface Use {
  pid: number;
  command: string;
  cpuMs: number;
  residentMb: number;
  peakMb: number;
}

const MS_PER_TICK = 10;

/** The process itself, then all below it. One that has just ended is left out. */
export function treeOf(pid: number): Use[] {
  const read = (file: string): string => readFileSync(`/proc/${pid}/${file}`, "utf8");
  try {
    const [user, system] = read("stat").split(") ")[1]!.split(" ").slice(11, 13);
    const megabytes = (name: string): number =>
      Number(new RegExp(`${name}:\\s*(\\d+)`).exec(read("status"))?.[1] ?? 0) / 1024;
    const own = {
      pid,
      command: read("cmdline"),
      cpuMs: (Number(user) + Number(system)) * MS_PER_TICK,
      residentMb: megabytes("VmRSS"),
      peakMb: megabytes("VmHWM"),
    };
    return [
      own,
      ...read(`task/${pid}/children`)
        .split(" ")
        .filter(Boolean)
        .flatMap((child) => treeOf(Number(child))),
    ];
  } catch {
    return [];
  }
}
