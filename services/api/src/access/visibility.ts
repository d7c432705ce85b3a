// Who sees what. No scope, not even admin, shows a draft that its owner has not submitted, but to the lead of the owner's team.
import type { Prisma } from "@formwright/store/generated/client";
import { type Caller, KEY_ACTOR } from "./caller.ts";

type Holder = { owner: string | null } | { starter: string };

/** The pool is open to the tenant's own programs and to its clerks. */
const seesPool = ({ user, scopes }: Caller): boolean => user === null || scopes.includes("review");

/** The ways in which a run or batch, with all that is in it, can be the caller's. */
export const holdings = (caller: Caller): Holder[] => [
  caller.user === null ? { starter: caller.actor } : { owner: caller.user },
  ...(seesPool(caller) ? [{ owner: null }] : []),
];

/** The ways in which one draft can be shown to someone who does not hold its run. */
const shares = ({ user, scopes, team }: Caller): ({ reviewer: string } | { status: string } | { owner: string })[] => [
  ...team.map((owner) => ({ owner })),
  ...(user === null ? [] : [{ reviewer: user }]),
  ...(scopes.includes("deliver") ? [{ status: "approved" }] : []),
];

const fitsOne = (row: object, conditions: object[]): boolean =>
  conditions.some((condition) =>
    Object.entries(condition).every(([column, value]) => Reflect.get(row, column) === value),
  );

/** The same rules, for rows that are already in hand. */
export const holds = (caller: Caller, run: { owner: string | null; starter: string | null }): boolean =>
  fitsOne(run, holdings(caller));
export const isShared = (
  caller: Caller,
  draft: { owner: string | null; reviewer: string | null; status: string },
): boolean => fitsOne(draft, shares(caller));

export const visibleDrafts = (caller: Caller): Prisma.DraftWhereInput => ({
  tenantId: caller.tenantId,
  OR: [...holdings(caller), ...shares(caller)],
});

export const visibleRuns = (caller: Caller): Prisma.RunWhereInput => ({
  tenantId: caller.tenantId,
  OR: [...holdings(caller), { drafts: { some: { OR: shares(caller) } } }],
});

/** What a program has uploaded is in the pool until a run gives it an owner. */
export const visibleDocuments = (caller: Caller): Prisma.DocumentWhereInput => ({
  tenantId: caller.tenantId,
  OR: [
    { uploader: caller.actor, ...(caller.user !== null && { runs: { none: {} } }) },
    { runs: { some: visibleRuns(caller) } },
    ...(seesPool(caller) ? [{ uploader: { startsWith: KEY_ACTOR }, runs: { none: {} } }] : []),
  ],
});
