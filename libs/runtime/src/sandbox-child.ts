import { CodedError, messageOf } from "@formwright/contracts/failure";

export type Methods = Record<string, (input: never) => Promise<unknown>>;

export interface Request {
  method: string;
  input: unknown;
}

export type Reply = { output: unknown } | { error: { message: string; stack?: string; code?: string } };

/** What a child asks of its parent in the middle of a call, and what it is told. */
export interface Question {
  id: number;
  question: unknown;
}
export interface Answer {
  id: number;
  answer: unknown;
}

const asked = new Map<number, (answer: never) => void>();
let questions = 0;

/** For what only the parent can look up. If that fails, so does the call. */
export function askParent<T>(question: unknown): Promise<T> {
  return new Promise((resolve) => {
    asked.set(++questions, resolve);
    process.send?.({ id: questions, question } satisfies Question, () => {});
  });
}

function hear({ id, answer }: Answer): void {
  asked.get(id)?.(answer as never);
  asked.delete(id);
}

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
  process.on("message", (message: Request | Answer) =>
    "answer" in message ? hear(message) : void answer(message).then((reply) => process.send?.(reply, () => {})),
  );
  process.on("disconnect", () => process.kill(process.pid, "SIGKILL"));
  // Signals sent to the whole group are the parent's to act on: it lets work in hand finish.
  for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => {});
}
