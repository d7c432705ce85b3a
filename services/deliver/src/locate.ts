// Which of the target's records, if any, is this delivery's.
import { bearsOtherKey, cellDifferences, differencesOf } from "@formwright/delivery/differences";
import type { Found } from "@formwright/delivery/kinds/kind";
import { traitsOf } from "@formwright/delivery/kinds/table";
import { cellNamed } from "@formwright/delivery/parcel";
import { valueAt } from "@formwright/delivery/paths";
import type { Session } from "./session.ts";

/** `unclear`: there are records that may be it, so it is not absent either. */
export type Location = { id: string } | "absent" | "unclear";

/** The ids of the records that `find` gives and that fit. */
export async function matchingIds(session: Session): Promise<string[]> {
  const { connector, preview } = await session.connect();
  const { parcel } = preview;
  const cells = traitsOf(session.target.definition).match!.map((name) => cellNamed(parcel, name));
  async function fits({ id, record }: Found): Promise<boolean> {
    const shown = cells.filter(({ path }) => valueAt(record, path) !== undefined);
    if (bearsOtherKey(parcel, record) || cellDifferences(shown, parcel.body, record).length > 0) return false;
    const whole = shown.length < cells.length ? await connector.read?.(id, parcel) : null;
    return !whole || (!bearsOtherKey(parcel, whole) && cellDifferences(cells, parcel.body, whole).length === 0);
  }
  const ids: string[] = [];
  for (const found of await connector.find!(parcel)) if (await fits(found)) ids.push(found.id);
  return ids;
}

/** Drops the ids that other deliveries have claimed. */
export async function unclaimed(session: Session, ids: string[]): Promise<string[]> {
  const { tenantId, place, id, twins } = session.delivery;
  const { connector, preview } = await session.connect();
  const claimants = await session.read(({ db }) =>
    db.delivery.findMany({
      where: { tenantId, place, recordId: { in: ids }, id: { not: id } },
      select: { id: true, key: true, recordId: true, twins: true },
    }),
  );
  const claimed = new Set<string | null>();
  for (const claimant of claimants) {
    // A target that renumbers may have given the id to another record since. The claimant's own key tells.
    const byKey = connector.find && twins === null && claimant.twins === null;
    const now = byKey
      ? (await connector.find!({ ...preview.parcel, key: claimant.key })).map((found) => found.id)
      : null;
    if (now ? now.includes(claimant.recordId!) : twins === null || claimant.twins === twins)
      claimed.add(claimant.recordId);
    else if (now)
      await session.read(({ db }) =>
        db.delivery.updateMany({ where: { tenantId, id: claimant.id }, data: { recordId: now[0] ?? null } }),
      );
  }
  return ids.filter((each) => !claimed.has(each));
}

async function onlyEqual(session: Session, ids: string[]): Promise<Location> {
  const { connector, preview } = await session.connect();
  const equal: string[] = [];
  for (const id of ids) {
    const record = await connector.read?.(id, preview.parcel);
    if (record && differencesOf(preview.parcel, record).length === 0) equal.push(id);
  }
  return equal.length === 1 ? { id: equal[0]! } : "unclear";
}

export async function locate(session: Session): Promise<Location> {
  const { recordId, priorIds, twins } = session.delivery;
  const ids = await matchingIds(session);
  const free = await unclaimed(session, ids);
  if (recordId !== null && free.includes(recordId)) return { id: recordId };
  const fresh = free.filter((id) => !priorIds?.includes(id));
  if (fresh.length === 0) return twins === null && ids.length > 0 ? "unclear" : "absent";
  // New ids in a list that has not grown are old records, renumbered.
  if (priorIds && ids.length <= priorIds.length) return "unclear";
  return fresh.length === 1 ? { id: fresh[0]! } : onlyEqual(session, fresh);
}
