// The only way to a host that a tenant names: resolve once, check each answer, and connect to what was checked.
import { lookup } from "node:dns/promises";
import { once } from "node:events";
import { connect, isIP, type LookupFunction, type Socket } from "node:net";
import { CodedError } from "@formwright/contracts/failure";
import type { Environment } from "@formwright/runtime/settings";
import { isAllowed, isPublic, LOCALHOST, parseAllowances, plainHost } from "./addresses.ts";

export interface Network {
  resolve(host: string): Promise<string[]>;
  /** Connects to the first of the addresses that answers. */
  dial(addresses: string[], port: number, signal: AbortSignal): Promise<Socket>;
}

export interface Guard {
  connect(host: string, port: number, signal: AbortSignal): Promise<Socket>;
  /** For a URL that is being saved: refuses one that could not be reached today. One that does not resolve may later. */
  check(url: string): Promise<void>;
}

/** No connection was made, so nothing was sent. */
export class NotConnected extends CodedError {}

/** The system resolves on a few threads and cannot be interrupted, so a name that hangs may hold only one. */
export function oneAtATime(resolve: Network["resolve"]): Network["resolve"] {
  const underWay = new Map<string, Promise<string[]>>();
  return (host) => {
    if (!underWay.has(host))
      underWay.set(
        host,
        resolve(host).finally(() => underWay.delete(host)),
      );
    return underWay.get(host)!;
  };
}

const systemNetwork: Network = {
  resolve: oneAtATime(async (host) => (await lookup(host, { all: true })).map(({ address }) => address)),
  async dial(addresses, port, signal) {
    const answers = addresses.map((address) => ({ address, family: isIP(address) }));
    const checked: LookupFunction = (_host, _options, done) => process.nextTick(done, null, answers);
    const socket = connect({ host: "checked.invalid", port, lookup: checked, autoSelectFamily: true, noDelay: true });
    try {
      await once(socket, "connect", { signal });
      return socket;
    } catch (error) {
      socket.destroy();
      throw error;
    }
  },
};

export const portOf = (url: { port: string; protocol: string }): number =>
  Number(url.port) || (url.protocol === "https:" ? 443 : 80);

export function webUrl(text: string): URL {
  const url = URL.parse(text);
  if (!url || !["http:", "https:"].includes(url.protocol))
    throw new NotConnected("invalid_url", "The address must be an http or https URL.");
  if (url.username || url.password)
    throw new NotConnected("invalid_url", "The address may not hold a user name or password.");
  return url;
}

export function unreachable(host: string, cause: unknown): NotConnected {
  const why = cause instanceof Error && "code" in cause && typeof cause.code === "string" ? ` (${cause.code})` : "";
  return new NotConnected("unreachable", `No connection could be made to ${host}${why}.`, { cause });
}

const CHECK_PATIENCE_MS = 2000;

/** `tenantAllow` is what the operator has allowed this tenant, beyond FORMWRIGHT_EGRESS_ALLOW. */
export function createGuard(env: Environment, tenantAllow: readonly string[], network: Network = systemNetwork): Guard {
  const allowances = parseAllowances([...(env.FORMWRIGHT_EGRESS_ALLOW ?? "").split(","), ...tenantAllow]);

  async function resolve(host: string, signal: AbortSignal): Promise<string[]> {
    const name = plainHost(host);
    if (isIP(name)) return [name];
    if (/(^|\.)localhost$/.test(name)) return LOCALHOST;
    signal.throwIfAborted();
    return Promise.race([network.resolve(host), once(signal, "abort").then(() => Promise.reject(signal.reason))]);
  }

  function permitted(host: string, port: number, answers: string[]): string[] {
    const addresses = isAllowed(allowances, host, port)
      ? answers
      : answers.filter((address) => isPublic(address) || isAllowed(allowances, address, port));
    if (addresses.length > 0) return addresses;
    throw new NotConnected(
      "address_not_allowed",
      `${host} is a private address. The operator can allow it with FORMWRIGHT_EGRESS_ALLOW, or for this tenant.`,
    );
  }

  return {
    async connect(host, port, signal) {
      try {
        return await network.dial(permitted(host, port, await resolve(host, signal)), port, signal);
      } catch (error) {
        throw error instanceof NotConnected ? error : unreachable(host, error);
      }
    },
    async check(text) {
      const url = webUrl(text);
      const answers = await resolve(url.hostname, AbortSignal.timeout(CHECK_PATIENCE_MS)).catch(() => []);
      if (answers.length > 0) permitted(url.hostname, portOf(url), answers);
    },
  };
}
