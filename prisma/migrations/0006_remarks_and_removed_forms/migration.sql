ALTER TABLE "form_versions" ADD COLUMN "removed" BOOLEAN NOT NULL DEFAULT false;

CREATE TABLE "remarks" (
    "audit_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "draft_id" TEXT NOT NULL,
    "text" TEXT NOT NULL,

    CONSTRAINT "remarks_pkey" PRIMARY KEY ("audit_id")
);

CREATE INDEX "remarks_draft_id_idx" ON "remarks"("draft_id");

ALTER TABLE "remarks" ADD CONSTRAINT "remarks_draft_id_fkey" FOREIGN KEY ("draft_id") REFERENCES "drafts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- Until now a draft kept only the last.
INSERT INTO remarks (audit_id, tenant_id, draft_id, text)
SELECT last.id, d.tenant_id, d.id, d.comment FROM drafts d, LATERAL (
  SELECT id FROM audit_entries
  WHERE tenant_id = d.tenant_id AND subject = d.id AND action IN ('draft.submitted', 'draft.returned') ORDER BY id DESC LIMIT 1) last
WHERE d.comment <> '';
