import { type Client, createClient } from "@formwright/client/client";
import { CodedError } from "@formwright/contracts/failure";

/** The client for a command's `--server`. */
export function serverClient(url: string): Client {
  const key = process.env.FORMWRIGHT_API_KEY?.trim();
  if (!key) throw new CodedError("invalid_setting", "Set FORMWRIGHT_API_KEY to a key with the scope intake.");
  if (!/^https?:$/.test(URL.parse(url)?.protocol ?? ""))
    throw new CodedError("invalid_option", "--server must be an http or https URL.");
  return createClient({ url, key });
}
