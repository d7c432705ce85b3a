// Progress and notices go to standard error, so that results can be piped.
import { once } from "node:events";
import { constants } from "node:os";
import { shutdownGraceMs } from "@formwright/runtime/settings";

const { stderr } = process;

/** A document's text must not be able to move the cursor or recolour the screen. */
export const printable = (text: string): string =>
  text.replaceAll(/[\t\n\r]+/g, " ").replaceAll(/[\p{Cc}\p{Bidi_Control}]/gu, "");

/** A line that the next one replaces. It is shown only on a terminal. */
export function showStatus(text: string): void {
  // Wrapping is switched off, since a wrapped line could not be erased.
  if (stderr.isTTY) stderr.write(`\r\u001B[2K\u001B[?7l${printable(text)}\u001B[?7h`);
}

export function tell(text: string): void {
  showStatus("");
  stderr.write(`${printable(text)}\n`);
}

/** Nothing can be done or handed back without the embedded Postgres, and a new start recovers it. */
export function dieWithPostgres(cause: string): never {
  tell(`The embedded Postgres has stopped, so Formwright stops too. Check the disk's free space. ${cause}`);
  process.exit(1);
}

const BAR_WIDTH = 24;
const announced = new Set<string>();

export function showDownload(file: string, doneBytes: number, totalBytes: number): void {
  if (!announced.has(file)) tell(`Downloading the OCR weights, once: ${file}`);
  announced.add(file);
  const filled = totalBytes > 0 ? Math.min(Math.round((BAR_WIDTH * doneBytes) / totalBytes), BAR_WIDTH) : 0;
  showStatus(
    `[${"#".repeat(filled).padEnd(BAR_WIDTH, ".")}] ${(doneBytes / 1e6).toFixed(1)} of ${(totalBytes / 1e6).toFixed(1)} MB`,
  );
}

/** Beyond the time that work in hand is given. Closing waits for ever on a server that is away. */
const CLOSING_MS = 10_000;

/** Resolves, with the exit code that stands for it, when the process is asked to end. Asking again changes nothing. */
export async function untilSignalled(): Promise<number> {
  const signals = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
  for (const signal of signals) process.on(signal, () => {});
  const code = await Promise.race(
    signals.map((signal) => once(process, signal).then(() => 128 + constants.signals[signal])),
  );
  setTimeout(() => process.exit(code), shutdownGraceMs(process.env) + CLOSING_MS).unref();
  return code;
}
