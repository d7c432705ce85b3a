// What earlier deliveries mean for a new one.
import { digestOf } from "@formwright/runtime/ids";
import type { Scope } from "@formwright/store/store";
import { KEY_LENGTH, type Marks, type OwnMarks } from "./marks.ts";
import { ensureMarked } from "./remembering.ts";

export interface Earlier extends OwnMarks {
  id: string;
  key: string;
  draftId: string;
  state: string;
  lookFirst: boolean;
  knownBy: string[];
}

export interface Standing {
  key: string;
  /** The delivery that has taken this record to the target, or may have. */
  holder?: Earlier;
  /** Whether the holder has it with these values. */
  isCopy: boolean;
  /** One that may be this record, though nothing proves it. */
  lookalike?: Earlier;
  /** The target may have seen the key in a delivery that came to nothing. */
  lookFirst: boolean;
}

interface Newcomer {
  draftId: string;
  runId: string;
  marks: Marks;
  /** A person has said that only this very draft is this record. */
  separate: boolean;
}

const holdsKey = ({ state }: Earlier): boolean => state !== "rejected" && state !== "duplicate";

const identitiesOf = ({ aliases, spellings }: Marks): string[] => [...aliases, ...spellings];
const hintsOf = ({ likenesses, formerly, respelt }: Marks): string[] => [...likenesses, ...formerly, ...respelt];

const bearsAny = ({ identity, values, knownBy }: Earlier, marks: string[]): boolean =>
  !new Set([identity, values, ...knownBy]).isDisjointFrom(new Set(marks));

/** `earlier` is oldest first. `siblings` are the drafts that the same reading of the file gave. */
function standingOf({ draftId, marks, separate }: Newcomer, earlier: Earlier[], siblings: Set<string>): Standing {
  const identities = identitiesOf(marks);
  const isSameRecord = (other: Earlier): boolean => {
    if (other.draftId === draftId) return true;
    if (separate) return false;
    return marks.identitySure && other.identitySure ? bearsAny(other, identities) : other.origin === marks.origin;
  };
  // Another spelling of the identity is no other value, unless this very draft was changed to it.
  const hasSameValues = (other: Earlier): boolean =>
    other.values === marks.values ||
    (other.draftId !== draftId && bearsAny(other, identities) && bearsAny(other, [marks.rest]));
  // Equal records in one reading are two; otherwise they may be two pictures, or two readings, of one receipt.
  const looksAlike = (other: Earlier): boolean =>
    other.origin === marks.origin ||
    bearsAny(other, [...identities, ...hintsOf(marks)]) ||
    (bearsAny(other, [marks.values, marks.gist]) && !siblings.has(other.draftId));

  const holders = earlier.filter((other) => holdsKey(other) && isSameRecord(other));
  const original = holders.find(hasSameValues);
  const holder = original ?? holders[0];
  const natural = marks.identitySure ? marks.identity! : marks.origin;
  const isFree = (key: string): boolean => !earlier.some((other) => other.key === key && holdsKey(other));
  // Once a target has seen a record's key, the key stays, whatever is edited or spelt otherwise.
  const frozen = earlier.findLast((other) => isSameRecord(other) && other.lookFirst && isFree(other.key))?.key;
  const key = holder?.key ?? frozen ?? (isFree(natural) ? natural : digestOf(natural, draftId).slice(0, KEY_LENGTH));
  return {
    key,
    holder,
    isCopy: original !== undefined,
    lookalike: earlier.find((other) => holdsKey(other) && looksAlike(other)),
    lookFirst: earlier.some((other) => other.key === key && other.lookFirst),
  };
}

export async function standingIn(scope: Scope, targetKey: string, newcomer: Newcomer): Promise<Standing> {
  const { db, tenantId } = scope;
  const { draftId, marks } = newcomer;
  const { origin, values, rest, gist } = marks;
  await ensureMarked(scope, targetKey);
  const names = [...identitiesOf(marks), ...hintsOf(marks)];
  const known = await db.deliveryMark.findMany({ where: { tenantId, mark: { in: [...names, gist] } } });
  const ids = known.map(({ deliveryId }) => deliveryId);
  const rows = await db.delivery.findMany({
    where: {
      tenantId,
      targetKey,
      OR: [
        { draftId },
        { origin },
        { values: { in: [values, ...marks.respelt] } },
        { identity: { in: names } },
        { id: { in: ids } },
      ],
    },
    include: { marks: { where: { mark: { in: [...names, gist, rest] } } } },
    orderBy: { id: "asc" },
  });
  const siblings = await db.draft.findMany({
    where: { tenantId, runId: newcomer.runId, id: { in: rows.map((row) => row.draftId) } },
    select: { id: true },
  });
  const earlier = rows.map((row) => ({ ...row, knownBy: row.marks.map(({ mark }) => mark) }));
  return standingOf(newcomer, earlier, new Set(siblings.map(({ id }) => id)));
}
