// A person has given up a delivery whose record was made. Its key is freed only if the target no longer shows it.
import type { Failure } from "@formwright/contracts/failure";
import { bearsOtherKey } from "@formwright/delivery/differences";
import { GIVEN_UP } from "@formwright/delivery/settle";
import { locate, unclaimed } from "./locate.ts";
import { tryAgain } from "./rules.ts";
import type { Session } from "./session.ts";

const STILL_THERE: Failure = {
  code: "record_exists",
  stage: "release",
  message: "The delivery was not given up, because the target still has its record. Remove the record there first.",
};

/** With these nothing can be looked up, ever, so the person's word stands. */
const BLIND = ["document_deleted", "target_changed"];

async function isShown(session: Session): Promise<boolean> {
  const { connector, preview } = await session.connect();
  if (connector.find && (await locate(session)) !== "absent") return true;
  const { recordId } = session.delivery;
  if (!connector.read || recordId === null || (await unclaimed(session, [recordId])).length === 0) return false;
  const record = await connector.read(recordId, preview.parcel);
  return record !== null && !bearsOtherKey(preview.parcel, record);
}

export async function release(session: Session): Promise<void> {
  try {
    if (await isShown(session)) return await session.release({ step: null, needsPerson: true, error: STILL_THERE });
  } catch (error) {
    const failure = session.explain(error, "release");
    if (!BLIND.includes(failure.code))
      return session.release(tryAgain(session.delivery, "release", failure, Date.now()));
  }
  await session.release({ ...GIVEN_UP, needsPerson: false });
}
