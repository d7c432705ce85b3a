// Which addresses a tenant may have us reach.
import { CodedError } from "@formwright/contracts/failure";
import ipaddr from "ipaddr.js";

const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");
/** Azure's host agent, which answers on an address from a public range. */
const AZURE_HOST = "168.63.129.16";

export function isPublic(address: string): boolean {
  const ip = ipaddr.process(address);
  if (ip.kind() === "ipv4") return ip.range() === "unicast" && ip.toString() !== AZURE_HOST;
  if (ip.match(NAT64)) return isPublic(ip.toByteArray().slice(-4).join("."));
  return ip.range() === "unicast" && ip.match(GLOBAL_IPV6);
}

/** One spelling for each host: lower case, no brackets or final dot, and an IPv4 address as four decimals. */
export function plainHost(host: string): string {
  const bare = host.toLowerCase().replace(/^\[|\]$|\.$/g, "");
  return ipaddr.isValid(bare) ? ipaddr.process(bare).toString() : bare;
}

export interface Allowance {
  host: string;
  /** Null for every port. */
  port: number | null;
}

export const LOCALHOST = ["127.0.0.1", "::1"];

/** Reads `host` or `host:port` entries. */
export function parseAllowances(entries: readonly string[]): Allowance[] {
  return entries.flatMap((entry) => {
    const text = entry.trim();
    if (!text) return [];
    // The scheme is one with no default port, so that :80 is kept.
    const url = URL.parse(`tcp://${ipaddr.IPv6.isValid(text) ? `[${text}]` : text}`);
    if (!url?.hostname || url.href !== `tcp://${url.host}` || text.includes("*")) {
      throw new CodedError(
        "invalid_setting",
        `"${text}" cannot be allowed as a private host: write host or host:port.`,
      );
    }
    const host = plainHost(url.hostname);
    const port = url.port ? Number(url.port) : null;
    return [host, ...(host === "localhost" ? LOCALHOST : [])].map((each) => ({ host: each, port }));
  });
}

export const isAllowed = (allowances: Allowance[], host: string, port: number): boolean =>
  allowances.some((allowed) => allowed.host === plainHost(host) && (allowed.port ?? port) === port);
