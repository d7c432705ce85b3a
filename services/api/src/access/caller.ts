import { z } from "zod";

export const scopeSchema = z.enum(["intake", "review", "deliver", "admin"]).meta({ id: "Scope" });
export type KeyScope = z.infer<typeof scopeSchema>;

/** Of a tenant, user or key. It holds no colon, so no user can pass for a key or for the operator. */
export const nameSchema = z
  .string()
  .regex(
    /^[^\s:/](?:[^:/\t\r\n]{0,98}[^\s:/])?$/,
    "use 1 to 100 characters, with no : or / and no space at either end",
  );

export const KEY_ACTOR = "key:";
export const OPERATOR = "system:operator";

/** Who is asking. */
export interface Caller {
  tenantId: string;
  /** The id of the key or session. */
  credentialId: string;
  /** A user's name. A key may have none. */
  user: string | null;
  /** How logs and histories name the caller: the user's name, or `key:NAME`. */
  actor: string;
  scopes: KeyScope[];
  /** The users whose drafts the caller sees, submitted or not. */
  team: string[];
  tenant: { name: string; selfReview: boolean; rateLimit: number | null; backlogLimit: number | null };
}
