// The part of a file that one record stands on. A record never gets another's pages.
import { shelfOf } from "@formwright/blobs/shelf";
import type { Draft } from "@formwright/contracts/draft";
import { CodedError } from "@formwright/contracts/failure";
import type { Report } from "@formwright/contracts/result";
import type { Preview } from "@formwright/delivery/previews";
import type { Platform } from "@formwright/stage/platform";
import { fromJson } from "@formwright/store/json";
import mime from "mime";

async function cutPdf(bytes: Uint8Array, pages: number[], password: string): Promise<Uint8Array> {
  const { PDFDocument } = await import("@cantoo/pdf-lib");
  try {
    const [whole, part] = [await PDFDocument.load(bytes, { password }), await PDFDocument.create()];
    for (const page of await part.copyPages(
      whole,
      pages.map((number) => number - 1),
    ))
      part.addPage(page);
    return await part.save();
  } catch (cause) {
    throw new CodedError(
      "cannot_cut",
      "The file holds several records, and only a sound PDF can be cut into them. Attach the pages by hand.",
      { cause },
    );
  }
}

export async function ownPages({ store, blobs, secrets }: Platform, { tenantId, draftId }: Preview): Promise<File> {
  const run = { select: { report: true, document: true, _count: { select: { drafts: true } } } };
  const row = await store.tenant(tenantId, ({ db }) =>
    db.draft.findFirst({ where: { tenantId, id: draftId }, select: { body: true, run } }),
  );
  if (!row) throw new CodedError("document_deleted", "The document was deleted.");
  const { name, content, passwordSealed } = row.run.document;
  const { pages } = fromJson<Draft>(row.body);
  const { unmatched, coverage } = fromJson<Report>(row.run.report);
  const bytes = await shelfOf(blobs, tenantId, content).original.get();
  const fileName = name.split(/[\\/]/).at(-1)!;
  const isAllItsOwn = (row.run._count.drafts === 1 && unmatched.length === 0) || pages.length === coverage.pages_total;
  if (isAllItsOwn)
    return new File([bytes as Uint8Array<ArrayBuffer>], fileName, {
      type: mime.getType(fileName) ?? "application/octet-stream",
    });
  const part = await cutPdf(bytes, pages, passwordSealed ? secrets.open(tenantId, passwordSealed) : "");
  return new File([part as Uint8Array<ArrayBuffer>], `${fileName.replace(/\.\w+$/, "")}-p${pages[0]}.pdf`, {
    type: "application/pdf",
  });
}
