// Every error leaves as RFC 9457 problem JSON with a code.
import { maxHeaderSize, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { CodedError } from "@formwright/contracts/failure";
import type { FastifyError } from "fastify";
import { z } from "zod";
import { isOutage } from "./outage.ts";

export const PROBLEM_TYPE = "application/problem+json";

export const problemSchema = z
  .object({ type: z.string(), title: z.string(), status: z.int(), code: z.string(), detail: z.string() })
  .meta({ id: "Problem" });

/** A refusal that names its own status. A plain CodedError gets one from its code. */
export class Problem extends CodedError {
  readonly status: number;
  readonly headers: Record<string, string>;

  constructor(status: number, code: string, message: string, headers: Record<string, string> = {}) {
    super(code, message);
    this.status = status;
    this.headers = headers;
  }
}

/** Also for what exists but is not the caller's to see. */
export const notFound = (what: string): Problem => new Problem(404, "not_found", `There is no such ${what}.`);
export const invalidRequest = (cause: string): Problem => new Problem(400, "invalid_request", cause);

const STATUS_OF_CODE: Record<string, number> = {
  file_too_large: 413,
  form_not_found: 404,
  stage_unavailable: 503,
  internal_error: 500,
  blob_store_refused: 500,
  secret_unreadable: 500,
};
const UNPROCESSABLE = 422;
const MAX_FAULTS_SHOWN = 5;

/** Prisma's codes for a row that was there a moment ago. */
const GONE = /^P20(03|25)$/;

export function problemOf(error: unknown): Problem {
  if (error instanceof Problem) return error;
  if (error instanceof CodedError)
    return new Problem(STATUS_OF_CODE[error.code] ?? UNPROCESSABLE, error.code, error.message);
  const { validation, validationContext, statusCode = 500, code = "", message = "" } = error as Partial<FastifyError>;
  if (validation) {
    const faults = validation.map(
      (fault) => `${validationContext}${fault.instancePath.replace(/\/$/, "").replaceAll("/", ".")}: ${fault.message}`,
    );
    return invalidRequest(`${faults.slice(0, MAX_FAULTS_SHOWN).join("; ")}.`);
  }
  if (code.startsWith("FST_") && statusCode < 500) return new Problem(statusCode, "invalid_request", message);
  if (GONE.test(code)) return notFound("thing any more: it was deleted meanwhile");
  if (isOutage(error))
    return new Problem(503, "unavailable", "A store that the server needs is away. Try again.", { "retry-after": "1" });
  return new Problem(500, "internal_error", "The server failed; its log says where.");
}

export const bodyOf = ({ status, code, message }: Problem): z.infer<typeof problemSchema> => ({
  type: "about:blank",
  title: STATUS_CODES[status] ?? "Error",
  status,
  code,
  detail: message,
});

/** Answers what Node refuses before there is a request, such as a URL that is too long. */
export function refuseConnection({ code }: { code: string }, socket: Socket): void {
  if (!socket.writable || code === "ECONNRESET") return void socket.destroy();
  const problem =
    code === "HPE_HEADER_OVERFLOW"
      ? new Problem(431, "invalid_request", `The URL and headers are longer than ${maxHeaderSize} bytes.`)
      : code === "ERR_HTTP_REQUEST_TIMEOUT"
        ? new Problem(408, "invalid_request", "The request took too long to arrive.")
        : invalidRequest("The request is not valid HTTP.");
  const body = bodyOf(problem);
  const text = JSON.stringify(body);
  const head = `HTTP/1.1 ${body.status} ${body.title}\r\nContent-Type: ${PROBLEM_TYPE}\r\nContent-Length: ${text.length}`;
  socket.write(`${head}\r\nConnection: close\r\n\r\n${text}`);
  socket.destroy();
}
