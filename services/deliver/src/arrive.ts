// `created` is not `verified`: the record is found, read back and compared.
import { CodedError } from "@formwright/contracts/failure";
import { bearsOtherKey, type Difference, differencesOf } from "@formwright/delivery/differences";
import { StepError } from "@formwright/delivery/kinds/kind";
import { toJson } from "@formwright/store/json";
import { attach } from "./attach.ts";
import { answered } from "./line.ts";
import { locate, unclaimed } from "./locate.ts";
import { tryAgain } from "./rules.ts";
import type { Also, Session } from "./session.ts";

const KEPT_DIFFERENCES = 200;
/** How often a difference is put down to an id that may be out of date, while `find` does not confirm it. */
const DOUBTS = 3;

/** The id that `find` gives now, since targets renumber; failing that, the one that the target gave. */
async function presentId(session: Session): Promise<{ id: string; isSure: boolean }> {
  const { connector } = await session.connect();
  const location =
    connector.find && (await locate(session).catch((error: unknown) => void session.explain(error, "find")));
  if (typeof location === "object") return { id: location.id, isSure: true };
  const { recordId } = session.delivery;
  if (recordId === null)
    throw new StepError(
      "find",
      "record_not_found",
      "The target accepted the record but gave no id, and the record cannot be found.",
    );
  if ((await unclaimed(session, [recordId])).length > 0) return { id: recordId, isSure: !connector.find };
  throw new StepError("find", "record_claimed", "The target gave the id of a record that another delivery made.");
}

async function readBack(session: Session): Promise<{ id: string; differences: Difference[] } | null> {
  const { connector, preview } = await session.connect();
  if (!connector.read) return null;
  const { id, isSure } = await presentId(session);
  const record = await connector.read(id, preview.parcel);
  if (record === null || bearsOtherKey(preview.parcel, record))
    throw new CodedError("record_not_found", "The target does not have the record under the id that it gave.");
  const differences = differencesOf(preview.parcel, record);
  if (differences.length === 0 || isSure || session.delivery.tries >= DOUBTS) return { id, differences };
  throw new StepError(
    "find",
    "record_not_found",
    "The record under the id that the target gave differs, and `find` does not confirm the id.",
  );
}

export async function verify(session: Session): Promise<void> {
  let result;
  try {
    result = await readBack(session);
  } catch (error) {
    return session.release(tryAgain(session.delivery, "verify", session.explain(error, "read"), Date.now()));
  }
  const { tenantId, previewId: id, attachment, recordId } = session.delivery;
  const differences = result?.differences ?? [];
  const keep: Also = async ({ db }) =>
    void (await db.preview.updateMany({
      where: { tenantId, id },
      data: { differences: toJson(differences.slice(0, KEPT_DIFFERENCES)) },
    }));
  const known = { recordId: result?.id ?? recordId, tries: 0 };
  if (differences.length > 0) {
    const keys = [...new Set(differences.map(({ key }) => key))].join(", ");
    const error = {
      code: "mismatch",
      stage: "read",
      message: `The target's record differs from what was sent in: ${keys}.`,
    };
    return session.release({ ...known, state: "mismatch", step: null, needsPerson: true, error }, keep);
  }
  const good = { ...known, state: result ? "verified" : "created", needsPerson: false, error: null } as const;
  if (attachment !== "pending") return session.release({ ...good, step: null }, keep);
  await session.write({ ...good, step: "attach" }, keep);
  await attach(session);
}

export async function arrive(session: Session, recordId: string | null): Promise<void> {
  await session.write(
    { state: "created", step: "verify", recordId, tries: 0, needsPerson: false, error: null },
    answered(session),
  );
  await verify(session);
}
