import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from "node:crypto";
import { CodedError } from "@formwright/contracts/failure";

/** Encrypts what must be stored and used again: passwords, model keys, webhook and target secrets. */
export interface Secrets {
  seal(tenantId: string, secret: string): string;
  open(tenantId: string, sealed: string): string;
}

const NONCE_BYTES = 12;
const TAG_BYTES = 16;

/** AES-256-GCM under a key of each tenant's own, so that one tenant's secret cannot be opened as another's. */
export function createSecrets(masterKey: string): Secrets {
  const keyOf = (tenantId: string): Buffer => Buffer.from(hkdfSync("sha256", masterKey, "formwright", tenantId, 32));
  return {
    seal(tenantId, secret) {
      const nonce = randomBytes(NONCE_BYTES);
      const cipher = createCipheriv("aes-256-gcm", keyOf(tenantId), nonce);
      return Buffer.concat([nonce, cipher.update(secret), cipher.final(), cipher.getAuthTag()]).toString("base64");
    },
    open(tenantId, sealed) {
      const bytes = Buffer.from(sealed, "base64");
      try {
        const decipher = createDecipheriv("aes-256-gcm", keyOf(tenantId), bytes.subarray(0, NONCE_BYTES));
        decipher.setAuthTag(bytes.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(bytes.subarray(NONCE_BYTES, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        throw new CodedError("secret_unreadable", "A stored secret was encrypted under another FORMWRIGHT_SECRET_KEY.");
      }
    },
  };
}
