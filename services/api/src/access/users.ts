import { CodedError } from "@formwright/contracts/failure";
import type { Scope } from "@formwright/store/store";
import type { Caller } from "./caller.ts";

/** Throws unless the tenant has an active user of that name. Gives the user's scopes. */
export async function checkUser({ db, tenantId }: Scope, name: string): Promise<string[]> {
  const user = await db.user.findFirst({ where: { tenantId, name, disabled: false }, select: { scopes: true } });
  if (!user) throw new CodedError("unknown_user", `The tenant has no active user "${name}".`);
  return user.scopes;
}

export function checkAnotherPerson({ tenant }: Caller, reviewer: string, owner: string | null): void {
  if (reviewer === owner && !tenant.selfReview)
    throw new CodedError("self_review", "The reviewer must be another person than the owner.");
}

export async function checkReviewer(
  scope: Scope,
  caller: Caller,
  reviewer: string,
  owner: string | null,
): Promise<void> {
  if (!(await checkUser(scope, reviewer)).includes("review"))
    throw new CodedError("not_a_reviewer", `The user "${reviewer}" does not have the scope review.`);
  checkAnotherPerson(caller, reviewer, owner);
}
