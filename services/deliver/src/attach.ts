// Attaches the record's own pages, once at most.
import { CodedError, type Failure } from "@formwright/contracts/failure";
import { locate } from "./locate.ts";
import { ownPages } from "./own-pages.ts";
import { tryAgain } from "./rules.ts";
import type { Session } from "./session.ts";

const INTERRUPTED: Failure = {
  code: "interrupted",
  stage: "attach",
  message: "The service stopped while the file was being sent.",
};

/** Targets renumber records, so where the record can be found, the id that it was given is not trusted. */
async function idToAttachTo(session: Session): Promise<string> {
  const { connector } = await session.connect();
  const location = connector.find ? await locate(session) : { id: session.delivery.recordId };
  if (typeof location === "object" && location.id !== null) return location.id;
  throw new CodedError("record_not_found", "The record cannot be found, so nothing was attached.");
}

export async function attach(session: Session): Promise<void> {
  const giveUp = (attachment: "unknown" | "failed", error: Failure): Promise<void> =>
    session.release({ step: null, attachment, error, needsPerson: true });
  const later = (error: Failure): Promise<void> =>
    session.release({ ...tryAgain(session.delivery, "attach", error, Date.now()), attachment: "pending" });
  if (session.delivery.attachment === "sending") return giveUp("unknown", INTERRUPTED);
  try {
    const { connector, preview } = await session.connect();
    if (!connector.attach) return await session.release({ step: null, attachment: null });
    const file = await ownPages(session.platform, preview);
    const recordId = await idToAttachTo(session);
    await session.write({ attachment: "sending", recordId });
    const sent = await connector.attach(recordId, file, preview.parcel.key);
    if (sent.outcome === "created")
      return await session.release({ step: null, attachment: "attached", error: null, needsPerson: false });
    await (sent.outcome === "later"
      ? later(sent.failure)
      : giveUp(sent.outcome === "unknown" ? "unknown" : "failed", sent.failure));
  } catch (error) {
    const failure = session.explain(error, "attach");
    if (session.delivery.attachment !== "pending") return giveUp("unknown", failure);
    await (["cannot_cut", "document_deleted"].includes(failure.code) ? giveUp("failed", failure) : later(failure));
  }
}
