CREATE TABLE "rate_buckets" (
    "tenant_id" TEXT NOT NULL,
    "tokens" DOUBLE PRECISION NOT NULL,
    "counted_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "rate_buckets_pkey" PRIMARY KEY ("tenant_id")
);

-- A key's scopes now count by themselves, so each loses those that its user did not have.
UPDATE credentials c SET scopes = ARRAY(SELECT scope FROM unnest(c.scopes) scope WHERE scope = ANY(u.scopes))
FROM users u WHERE u.tenant_id = c.tenant_id AND u.name = c.user_name AND (c.kind = 'key' OR c.key_id IS NOT NULL);

ALTER TABLE "erasures" ADD COLUMN "other_ids" TEXT[] DEFAULT ARRAY[]::TEXT[];

ALTER TABLE "webhook_messages"
ADD COLUMN "subject" TEXT GENERATED ALWAYS AS (substring(body FROM '"(?:run|draft|batch)_id":"([^"]+)"')) STORED;

CREATE INDEX "webhook_messages_subject_idx" ON "webhook_messages"("subject");

-- The references of what was deleted earlier.
UPDATE webhook_messages m SET body = regexp_replace(body, '"reference":"(?:[^"\\]|\\.)*"', '"reference":null')
WHERE subject IS NOT NULL
  AND NOT EXISTS (SELECT FROM runs WHERE id = m.subject)
  AND NOT EXISTS (SELECT FROM runs WHERE batch_id = m.subject)
  AND NOT EXISTS (SELECT FROM drafts WHERE id = m.subject);
