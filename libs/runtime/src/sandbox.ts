// Child processes for work that a bad file could hang or crash.
import { type ChildProcess, fork } from "node:child_process";
import { readFile } from "node:fs/promises";
import { getCompileCacheDir } from "node:module";
import { constants, getPriority, setPriority } from "node:os";
import { dirname } from "node:path";
import { CodedError } from "@formwright/contracts/failure";
import { Setback } from "./retry.ts";
import type { Answer, Methods, Question, Reply, Request } from "./sandbox-child.ts";

export interface SandboxOptions {
  /** A module that calls `answerCalls`. */
  entry: URL;
  /** Of one call. */
  deadlineMs: number;
  /** Of one child's resident memory, which is watched where there is a /proc. */
  memoryMb: number;
  /** Above 0, the children give way to the other processes on their machine. */
  niceness?: number;
}

export type Call<M extends Methods> = <Name extends keyof M & string>(
  method: Name,
  input: Parameters<M[Name]>[0],
) => Promise<Awaited<ReturnType<M[Name]>>>;

export interface Lending {
  /** Aborting kills the child. */
  signal?: AbortSignal;
  /** The child that last served the same is preferred. */
  affinity?: string;
  /** In place of the sandbox's own. */
  deadlineMs?: number;
  /** Answers the child's `askParent`. */
  answer?: (question: never) => Promise<unknown>;
}

export interface Sandbox<M extends Methods> {
  /** Lends one child to `work`, starting it if none is idle, so the caller's concurrency bounds their number. */
  use<T>(lending: Lending, work: (call: Call<M>) => Promise<T>): Promise<T>;
  close(): void;
}

const MEMORY_CHECK_MS = 200;
const isAlive = (child: ChildProcess): boolean => child.connected && !child.killed;

function startChild({ entry, niceness }: SandboxOptions): ChildProcess {
  const cache = getCompileCacheDir();
  const child = fork(entry, {
    serialization: "advanced",
    execArgv: [],
    // Decoders print what they fail on, which may be document text.
    stdio: ["ignore", "ignore", process.env.FORMWRIGHT_LOG_LEVEL === "debug" ? "inherit" : "ignore", "ipc"],
    env: { ...process.env, MALLOC_ARENA_MAX: "2", ...(cache && { NODE_COMPILE_CACHE: dirname(cache) }) },
  });
  if (niceness && child.pid)
    setPriority(child.pid, Math.min(getPriority() + niceness, constants.priority.PRIORITY_LOW));
  return child.on("error", () => child.kill("SIGKILL"));
}

async function residentMb(child: ChildProcess): Promise<number> {
  const status = await readFile(`/proc/${child.pid}/status`, "utf8").catch(() => "");
  return Number(/VmRSS:\s*(\d+)/.exec(status)?.[1] ?? 0) / 1024;
}

async function callChild(
  child: ChildProcess,
  request: Request,
  { signal, answer, ...limits }: SandboxOptions & Lending,
): Promise<unknown> {
  signal?.throwIfAborted();
  const { promise, resolve, reject } = Promise.withResolvers<Reply>();
  const kill = (error: unknown): void => {
    child.kill("SIGKILL");
    reject(error);
  };
  const onAbort = (): void => kill(signal?.reason);
  const onExit = (): void => kill(new Setback("worker_crashed", "The process that was reading the file crashed."));
  const deadline = setTimeout(() => {
    kill(
      new Setback("deadline_exceeded", `Reading the file took more than ${limits.deadlineMs / 1000} s in one step.`),
    );
  }, limits.deadlineMs);
  const checkMemory = async (): Promise<void> => {
    if ((await residentMb(child)) <= limits.memoryMb) return;
    kill(new Setback("memory_exceeded", `Reading the file took more than ${limits.memoryMb} MB of memory.`));
  };
  const memory = setInterval(() => void checkMemory(), MEMORY_CHECK_MS);
  const send = (message: Request | Answer): void => void child.send(message, (error) => error && onExit());
  const onMessage = (message: Reply | Question): void => {
    if (!("question" in message)) return resolve(message);
    answer!(message.question as never).then((found) => send({ id: message.id, answer: found }), kill);
  };
  signal?.addEventListener("abort", onAbort);
  child.on("message", onMessage).on("exit", onExit);
  send(request);
  try {
    const reply = await promise;
    if ("output" in reply) return reply.output;
    const { code, message, stack } = reply.error;
    throw Object.assign(code ? new CodedError(code, message) : new Error(message), { stack });
  } finally {
    clearTimeout(deadline);
    clearInterval(memory);
    signal?.removeEventListener("abort", onAbort);
    child.off("message", onMessage).off("exit", onExit);
  }
}

export function createSandbox<M extends Methods>(options: SandboxOptions): Sandbox<M> {
  const children = new Set<ChildProcess>();
  let idle: { child: ChildProcess; affinity?: string }[] = [];

  function take(affinity?: string): ChildProcess {
    idle = idle.filter(({ child }) => isAlive(child));
    const [found] = idle.splice(
      idle.findLastIndex((entry) => entry.affinity === affinity),
      1,
    );
    if (found) return found.child;
    const child = startChild(options);
    children.add(child);
    return child.on("exit", () => children.delete(child));
  }

  return {
    async use({ signal, affinity, answer, deadlineMs = options.deadlineMs }, work) {
      signal?.throwIfAborted();
      const terms = { ...options, signal, answer, deadlineMs };
      const child = take(affinity);
      try {
        return await work(((method, input) => callChild(child, { method, input }, terms)) as Call<M>);
      } finally {
        idle.push({ child, affinity });
      }
    },
    close() {
      for (const child of children) child.kill("SIGKILL");
    },
  };
}
