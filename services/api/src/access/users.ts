import { CodedError } from "@formwright/contracts/failure";
import type { Prisma } from "@formwright/store/generated/client";
import type { Scope } from "@formwright/store/store";
import type { Caller } from "./caller.ts";

/** Throws unless the tenant has an active user of that name. Gives the user's scopes. */
export async function checkUser({ db, tenantId }: Scope, name: string): Promise<string[]> {
  const user = await db.user.findFirst({ where: { tenantId, name, disabled: false }, select: { scopes: true } });
  if (!user) throw new CodedError("unknown_user", `The tenant has no active user "${name}".`);
  return user.scopes;
}

/** The operator can give a user a key that does more than the user. */
export const CAN_REVIEW: Prisma.UserWhereInput = {
  OR: [{ scopes: { has: "review" } }, { credentials: { some: { kind: "key", scopes: { has: "review" } } } }],
};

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
  await checkUser(scope, reviewer);
  if ((await scope.db.user.count({ where: { tenantId: scope.tenantId, name: reviewer, ...CAN_REVIEW } })) === 0)
    throw new CodedError("not_a_reviewer", `The user "${reviewer}" does not have the scope review.`);
  checkAnotherPerson(caller, reviewer, owner);
}
