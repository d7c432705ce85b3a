import { CodedError, messageOf } from "@formwright/contracts/failure";

export type Methods = Record<string, (input: never) => Promise<unknown>>;

export interface Request {
  method: string;
  input: unknown;
}

export type Reply = { output: unknown } | { error: { message: string; stack?: string; code?: string } };

/** Makes this process a sandbox's child, which answers one call at a time. */
export function answerCalls(methods: Methods): void {
  const answer = async ({ method, input }: Request): Promise<Reply> => {
    try {
      return { output: await methods[method]!(input as never) };
    } catch (error) {
      const code = error instanceof CodedError ? error.code : undefined;
      return { error: { message: messageOf(error), stack: error instanceof Error ? error.stack : undefined, code } };
    }
  };
  process.on("message", (request: Request) => void answer(request).then((reply) => process.send?.(reply, () => {})));
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  // Signals sent to the whole group are the parent's to act on: it lets work in hand finish.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
}
