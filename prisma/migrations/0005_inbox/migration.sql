ALTER TABLE "users" ADD COLUMN "team" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "batches" ADD COLUMN "refused" JSON NOT NULL DEFAULT '[]';

ALTER TABLE "drafts"
ADD COLUMN "gist" JSON,
ADD COLUMN "party" TEXT,
ADD COLUMN "number" TEXT,
ADD COLUMN "date" TEXT,
ADD COLUMN "amount" DECIMAL;

-- The API's housekeeping fills them in.
CREATE INDEX "drafts_to_index_idx" ON "drafts"("id") WHERE "gist" IS NULL;

DROP INDEX "drafts_tenant_id_identity_id_idx";

CREATE INDEX "drafts_tenant_id_identity_run_id_position_idx" ON "drafts"("tenant_id", "identity", "run_id", "position");
