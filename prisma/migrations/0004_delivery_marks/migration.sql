-- AlterTable
ALTER TABLE "deliveries" ADD COLUMN     "marked" BOOLEAN NOT NULL DEFAULT false;

-- CreateTable
CREATE TABLE "delivery_marks" (
    "tenant_id" TEXT NOT NULL,
    "mark" TEXT NOT NULL,
    "delivery_id" TEXT NOT NULL,

    CONSTRAINT "delivery_marks_pkey" PRIMARY KEY ("mark","delivery_id")
);

-- CreateIndex
CREATE INDEX "delivery_marks_delivery_id_idx" ON "delivery_marks"("delivery_id");

-- CreateIndex
CREATE INDEX "deliveries_duplicate_of_idx" ON "deliveries"("duplicate_of");

-- CreateIndex
CREATE INDEX "deliveries_marked_tenant_id_target_key_idx" ON "deliveries"("marked", "tenant_id", "target_key");

-- AddForeignKey
ALTER TABLE "delivery_marks" ADD CONSTRAINT "delivery_marks_delivery_id_fkey" FOREIGN KEY ("delivery_id") REFERENCES "deliveries"("id") ON DELETE CASCADE ON UPDATE CASCADE;
-- A copy falls with its original.
UPDATE deliveries copy SET state = 'rejected', error = json_build_object('code', 'original_rejected', 'stage', 'confirm', 'message',
  'This was a copy of another delivery, which has no record in the target. The draft can be confirmed again.')
FROM deliveries original WHERE original.id = copy.duplicate_of AND copy.state = 'duplicate' AND original.state = 'rejected';
