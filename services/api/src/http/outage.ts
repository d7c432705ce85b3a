import { RetryLater } from "@formwright/runtime/retry";

/** Prisma's codes for a database that is away or has no connection to spare, the system's, and Postgres's own for going down, being full and a deadlock. */
const CODES =
  /^(P100[128]|P1017|P2024|P2028|P2034|P2037|ECONN\w+|ETIMEDOUT|EPIPE|ENOTFOUND|EAI_AGAIN|E\w+UNREACH|08\w{3}|53300|57P0\d|40P01)$/;
const ADAPTER_KINDS = ["DatabaseNotReachable", "ConnectionClosed", "SocketTimeout"];
/** The driver gives these no code. */
const MESSAGES =
  /^(Connection terminated|Client has encountered a connection error|timeout exceeded when trying to connect)/;

interface DatabaseError {
  code?: string;
  message?: string;
  meta?: { driverAdapterError?: DatabaseError };
  cause?: { kind?: string; originalCode?: string };
}

/** Whether the same request may well succeed in a moment. */
export function isOutage(error: unknown): boolean {
  const { code = "", message = "", meta, cause = meta?.driverAdapterError?.cause } = error as DatabaseError;
  return (
    error instanceof RetryLater ||
    MESSAGES.test(message) ||
    ADAPTER_KINDS.includes(cause?.kind ?? "") ||
    CODES.test(code) ||
    CODES.test(cause?.originalCode ?? "")
  );
}
