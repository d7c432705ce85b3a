const LONGEST_WAIT_MS = 3_600_000;

/** The wait that a reply asks for, in seconds or as a date, up to an hour. */
export function retryAfterMs(reply: Response): number | undefined {
  const text = reply.headers.get("retry-after") ?? "";
  const ms = /^\d+(\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(ms) ? undefined : Math.round(Math.min(Math.max(ms, 0), LONGEST_WAIT_MS));
}
