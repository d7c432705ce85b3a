-- CreateTable
CREATE TABLE "users" (
    "tenant_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "email" TEXT,
    "scopes" TEXT[],
    "disabled" BOOLEAN NOT NULL DEFAULT false,
    "oidc_subject" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "users_pkey" PRIMARY KEY ("tenant_id","name")
);

-- CreateTable
CREATE TABLE "credentials" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "kind" TEXT NOT NULL,
    "hash" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "user_name" TEXT,
    "scopes" TEXT[],
    "key_id" TEXT,
    "expires_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "credentials_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "replays" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "request" TEXT NOT NULL,
    "result_sealed" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "replays_pkey" PRIMARY KEY ("tenant_id","id")
);

-- CreateTable
CREATE TABLE "audit_entries" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "actor" TEXT NOT NULL,
    "action" TEXT NOT NULL,
    "subject" TEXT NOT NULL,
    "detail" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "audit_entries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "targets" (
    "tenant_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "definition" JSON NOT NULL,
    "secrets_sealed" TEXT NOT NULL,
    "last_send" INTEGER NOT NULL DEFAULT 0,
    "last_answered" INTEGER NOT NULL DEFAULT 0,
    "rest_until" TIMESTAMPTZ(3),
    "paused_at" TIMESTAMPTZ(3),
    "pause_reason" TEXT,

    CONSTRAINT "targets_pkey" PRIMARY KEY ("tenant_id","key")
);

-- CreateTable
CREATE TABLE "account_leases" (
    "tenant_id" TEXT NOT NULL,
    "account" TEXT NOT NULL,
    "holder" TEXT NOT NULL,
    "until" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "account_leases_pkey" PRIMARY KEY ("tenant_id","account")
);

-- CreateTable
CREATE TABLE "previews" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "draft_id" TEXT NOT NULL,
    "draft_version" INTEGER NOT NULL,
    "approved_at" TIMESTAMPTZ(3) NOT NULL,
    "target_key" TEXT NOT NULL,
    "target_digest" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "parcel" JSON NOT NULL,
    "marks" JSON NOT NULL,
    "warnings" JSON NOT NULL,
    "expires_at" TIMESTAMPTZ(3) NOT NULL,
    "differences" JSON,
    "reply" TEXT,

    CONSTRAINT "previews_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "screenshots" (
    "tenant_id" TEXT NOT NULL,
    "preview_id" TEXT NOT NULL,
    "step" TEXT NOT NULL,
    "jpeg" BYTEA NOT NULL,

    CONSTRAINT "screenshots_pkey" PRIMARY KEY ("preview_id","step")
);

-- CreateTable
CREATE TABLE "deliveries" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "preview_id" TEXT NOT NULL,
    "draft_id" TEXT NOT NULL,
    "form_key" TEXT NOT NULL,
    "target_key" TEXT NOT NULL,
    "place" TEXT NOT NULL,
    "reference" TEXT,
    "key" TEXT NOT NULL,
    "identity" TEXT,
    "identity_sure" BOOLEAN NOT NULL,
    "origin" TEXT NOT NULL,
    "values" TEXT NOT NULL,
    "twins" TEXT,
    "state" TEXT NOT NULL,
    "step" TEXT,
    "needs_person" BOOLEAN NOT NULL DEFAULT false,
    "revision" INTEGER NOT NULL DEFAULT 1,
    "due_at" TIMESTAMPTZ(3),
    "tries" INTEGER NOT NULL DEFAULT 0,
    "sends" INTEGER NOT NULL DEFAULT 0,
    "send_number" INTEGER NOT NULL DEFAULT 0,
    "timed_out" BOOLEAN NOT NULL DEFAULT false,
    "send_ended_at" TIMESTAMPTZ(3),
    "look_first" BOOLEAN NOT NULL DEFAULT false,
    "prior_ids" JSON,
    "record_id" TEXT,
    "duplicate_of" TEXT,
    "attachment" TEXT,
    "error" JSON,
    "confirmed_by" TEXT NOT NULL,
    "settled_by" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "deliveries_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "policies" (
    "tenant_id" TEXT NOT NULL,
    "form_key" TEXT NOT NULL,
    "target_key" TEXT NOT NULL,
    "definition" JSON NOT NULL,

    CONSTRAINT "policies_pkey" PRIMARY KEY ("tenant_id","form_key")
);

-- CreateTable
CREATE TABLE "holds" (
    "draft_id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "failed" JSON NOT NULL,

    CONSTRAINT "holds_pkey" PRIMARY KEY ("draft_id")
);

-- CreateTable
CREATE TABLE "webhooks" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "url" TEXT NOT NULL,
    "events" TEXT[],
    "enabled" BOOLEAN NOT NULL DEFAULT true,
    "secret_sealed" TEXT NOT NULL,
    "old_secret_sealed" TEXT,
    "rotated_at" TIMESTAMPTZ(3),
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "webhooks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "webhook_messages" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "webhook_id" TEXT NOT NULL,
    "type" TEXT NOT NULL,
    "body" TEXT NOT NULL,
    "state" TEXT NOT NULL DEFAULT 'pending',
    "attempts" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "webhook_messages_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "tenants" (
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "model_mode" TEXT NOT NULL DEFAULT 'operator',
    "model_base_url" TEXT,
    "model_name" TEXT,
    "model_key_sealed" TEXT,
    "monthly_token_budget" INTEGER,
    "operator_model" BOOLEAN NOT NULL DEFAULT true,
    "suspended" BOOLEAN NOT NULL DEFAULT false,
    "rate_limit" INTEGER,
    "backlog_limit" INTEGER,
    "egress_allow" TEXT[] DEFAULT ARRAY[]::TEXT[],
    "self_review" BOOLEAN NOT NULL DEFAULT false,
    "retention_days" INTEGER,
    "oidc_issuer" TEXT,
    "oidc_client_id" TEXT,
    "oidc_secret_sealed" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tenants_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "form_versions" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "key" TEXT NOT NULL,
    "version" INTEGER NOT NULL,
    "builtin" BOOLEAN NOT NULL DEFAULT false,
    "definition" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "form_versions_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "organisations" (
    "tenant_id" TEXT NOT NULL,
    "id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "aliases" TEXT[],
    "keys" TEXT[],

    CONSTRAINT "organisations_pkey" PRIMARY KEY ("tenant_id","id")
);

-- CreateTable
CREATE TABLE "documents" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "size" INTEGER NOT NULL,
    "password_sealed" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "uploader" TEXT,
    "trace" TEXT,

    CONSTRAINT "documents_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "erasures" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "content" TEXT NOT NULL,
    "run_ids" TEXT[],
    "due_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "erasures_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "batches" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "owner" TEXT,
    "starter" TEXT,
    "reference" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "batches_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "runs" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "document_id" TEXT NOT NULL,
    "form_ids" TEXT[],
    "status" TEXT NOT NULL DEFAULT 'queued',
    "cancel_requested" BOOLEAN NOT NULL DEFAULT false,
    "options" JSON NOT NULL,
    "state" JSON,
    "report" JSON NOT NULL,
    "last_event" INTEGER NOT NULL DEFAULT 0,
    "trace" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "ended_at" TIMESTAMPTZ(3),
    "owner" TEXT,
    "starter" TEXT,
    "reference" TEXT,
    "batch_id" TEXT,
    "fingerprint" TEXT,
    "trial" BOOLEAN NOT NULL DEFAULT false,
    "search" TEXT NOT NULL DEFAULT '',

    CONSTRAINT "runs_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "events" (
    "tenant_id" TEXT NOT NULL,
    "run_id" TEXT NOT NULL,
    "seq" INTEGER NOT NULL,
    "type" TEXT NOT NULL,
    "data" JSON NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "events_pkey" PRIMARY KEY ("run_id","seq")
);

-- CreateTable
CREATE TABLE "drafts" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "run_id" TEXT NOT NULL,
    "form_id" TEXT NOT NULL,
    "form_key" TEXT NOT NULL,
    "position" INTEGER NOT NULL,
    "body" JSON NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "status" TEXT NOT NULL DEFAULT 'draft',
    "reviewer" TEXT,
    "comment" TEXT,
    "saved_at" TIMESTAMPTZ(3),
    "approved_at" TIMESTAMPTZ(3),
    "owner" TEXT,
    "starter" TEXT,
    "trial" BOOLEAN NOT NULL DEFAULT false,
    "filled" INTEGER NOT NULL,
    "needs_review" INTEGER NOT NULL,
    "empty" INTEGER NOT NULL,
    "required_missing" INTEGER NOT NULL,
    "unaided" INTEGER NOT NULL,
    "identity" TEXT,
    "search" TEXT NOT NULL,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "updated_at" TIMESTAMPTZ(3) NOT NULL,

    CONSTRAINT "drafts_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "corrections" (
    "tenant_id" TEXT NOT NULL,
    "draft_id" TEXT NOT NULL,
    "form_key" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "was_filled" BOOLEAN NOT NULL,
    "label" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "corrections_pkey" PRIMARY KEY ("draft_id","name")
);

-- CreateTable
CREATE TABLE "usage" (
    "tenant_id" TEXT NOT NULL,
    "day" DATE NOT NULL,
    "pages" INTEGER NOT NULL DEFAULT 0,
    "ocr_pages" INTEGER NOT NULL DEFAULT 0,
    "model_calls" INTEGER NOT NULL DEFAULT 0,
    "input_tokens" BIGINT NOT NULL DEFAULT 0,
    "output_tokens" BIGINT NOT NULL DEFAULT 0,

    CONSTRAINT "usage_pkey" PRIMARY KEY ("tenant_id","day")
);

-- CreateTable
CREATE TABLE "tasks" (
    "id" TEXT NOT NULL,
    "tenant_id" TEXT NOT NULL,
    "run_id" TEXT,
    "queue" TEXT NOT NULL,
    "operation" TEXT NOT NULL,
    "input" JSON NOT NULL,
    "outcome" JSON,
    "awaited" BOOLEAN NOT NULL DEFAULT false,
    "attempt" INTEGER NOT NULL DEFAULT 1,
    "failures" INTEGER NOT NULL DEFAULT 0,
    "losses" INTEGER NOT NULL DEFAULT 0,
    "claimed" BOOLEAN NOT NULL DEFAULT false,
    "priority" INTEGER NOT NULL,
    "due_at" TIMESTAMPTZ(3) NOT NULL,
    "trace" TEXT,
    "created_at" TIMESTAMPTZ(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "tasks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "subscriptions" (
    "tenant_id" TEXT NOT NULL,
    "topic" TEXT NOT NULL,
    "subscriber" TEXT NOT NULL,
    "queue" TEXT NOT NULL,
    "operation" TEXT NOT NULL,

    CONSTRAINT "subscriptions_pkey" PRIMARY KEY ("tenant_id","topic","subscriber")
);

-- CreateIndex
CREATE UNIQUE INDEX "users_tenant_id_email_key" ON "users"("tenant_id", "email");

-- CreateIndex
CREATE UNIQUE INDEX "credentials_hash_key" ON "credentials"("hash");

-- CreateIndex
CREATE INDEX "credentials_tenant_id_kind_idx" ON "credentials"("tenant_id", "kind");

-- CreateIndex
CREATE INDEX "replays_created_at_idx" ON "replays"("created_at");

-- CreateIndex
CREATE INDEX "audit_entries_tenant_id_id_idx" ON "audit_entries"("tenant_id", "id");

-- CreateIndex
CREATE INDEX "audit_entries_tenant_id_subject_idx" ON "audit_entries"("tenant_id", "subject");

-- CreateIndex
CREATE INDEX "previews_draft_id_idx" ON "previews"("draft_id");

-- CreateIndex
CREATE UNIQUE INDEX "deliveries_preview_id_key" ON "deliveries"("preview_id");

-- CreateIndex
CREATE INDEX "deliveries_due_at_idx" ON "deliveries"("due_at");

-- CreateIndex
CREATE INDEX "deliveries_draft_id_idx" ON "deliveries"("draft_id");

-- CreateIndex
CREATE INDEX "deliveries_identity_idx" ON "deliveries"("identity");

-- CreateIndex
CREATE INDEX "deliveries_origin_idx" ON "deliveries"("origin");

-- CreateIndex
CREATE INDEX "deliveries_values_idx" ON "deliveries"("values");

-- CreateIndex
CREATE INDEX "deliveries_twins_idx" ON "deliveries"("twins");

-- CreateIndex
CREATE INDEX "deliveries_place_record_id_idx" ON "deliveries"("place", "record_id");

-- CreateIndex
CREATE INDEX "deliveries_tenant_id_id_idx" ON "deliveries"("tenant_id", "id");

-- CreateIndex
CREATE INDEX "deliveries_tenant_id_target_key_step_id_idx" ON "deliveries"("tenant_id", "target_key", "step", "id");

-- CreateIndex
CREATE INDEX "deliveries_tenant_id_target_key_send_number_idx" ON "deliveries"("tenant_id", "target_key", "send_number");

-- CreateIndex
CREATE INDEX "webhooks_tenant_id_id_idx" ON "webhooks"("tenant_id", "id");

-- CreateIndex
CREATE INDEX "webhook_messages_webhook_id_id_idx" ON "webhook_messages"("webhook_id", "id");

-- CreateIndex
CREATE INDEX "webhook_messages_tenant_id_state_idx" ON "webhook_messages"("tenant_id", "state");

-- CreateIndex
CREATE INDEX "webhook_messages_created_at_idx" ON "webhook_messages"("created_at");

-- CreateIndex
CREATE UNIQUE INDEX "tenants_name_key" ON "tenants"("name");

-- CreateIndex
CREATE UNIQUE INDEX "form_versions_tenant_id_key_version_key" ON "form_versions"("tenant_id", "key", "version");

-- CreateIndex
CREATE INDEX "organisations_keys_idx" ON "organisations" USING GIN ("keys");

-- CreateIndex
CREATE INDEX "documents_tenant_id_content_idx" ON "documents"("tenant_id", "content");

-- CreateIndex
CREATE INDEX "documents_tenant_id_created_at_idx" ON "documents"("tenant_id", "created_at");

-- CreateIndex
CREATE INDEX "erasures_due_at_idx" ON "erasures"("due_at");

-- CreateIndex
CREATE INDEX "batches_tenant_id_id_idx" ON "batches"("tenant_id", "id");

-- CreateIndex
CREATE INDEX "runs_status_tenant_id_id_idx" ON "runs"("status", "tenant_id", "id");

-- CreateIndex
CREATE INDEX "runs_document_id_idx" ON "runs"("document_id");

-- CreateIndex
CREATE INDEX "runs_tenant_id_id_idx" ON "runs"("tenant_id", "id");

-- CreateIndex
CREATE INDEX "runs_tenant_id_owner_id_idx" ON "runs"("tenant_id", "owner", "id");

-- CreateIndex
CREATE INDEX "runs_tenant_id_reference_idx" ON "runs"("tenant_id", "reference");

-- CreateIndex
CREATE INDEX "runs_tenant_id_fingerprint_id_idx" ON "runs"("tenant_id", "fingerprint", "id");

-- CreateIndex
CREATE INDEX "runs_batch_id_status_idx" ON "runs"("batch_id", "status");

-- CreateIndex
CREATE INDEX "runs_trial_created_at_idx" ON "runs"("trial", "created_at");

-- CreateIndex
CREATE INDEX "drafts_run_id_idx" ON "drafts"("run_id");

-- CreateIndex
CREATE INDEX "drafts_tenant_id_id_idx" ON "drafts"("tenant_id", "id");

-- CreateIndex
CREATE INDEX "drafts_tenant_id_owner_id_idx" ON "drafts"("tenant_id", "owner", "id");

-- CreateIndex
CREATE INDEX "drafts_tenant_id_reviewer_id_idx" ON "drafts"("tenant_id", "reviewer", "id");

-- CreateIndex
CREATE INDEX "drafts_tenant_id_status_id_idx" ON "drafts"("tenant_id", "status", "id");

-- CreateIndex
CREATE INDEX "drafts_tenant_id_identity_id_idx" ON "drafts"("tenant_id", "identity", "id");

-- CreateIndex
CREATE INDEX "corrections_tenant_id_form_key_idx" ON "corrections"("tenant_id", "form_key");

-- CreateIndex
CREATE INDEX "tasks_due_at_idx" ON "tasks"("due_at");

-- CreateIndex
CREATE INDEX "tasks_run_id_idx" ON "tasks"("run_id");

-- AddForeignKey
ALTER TABLE "credentials" ADD CONSTRAINT "credentials_tenant_id_user_name_fkey" FOREIGN KEY ("tenant_id", "user_name") REFERENCES "users"("tenant_id", "name") ON DELETE RESTRICT ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "previews" ADD CONSTRAINT "previews_draft_id_fkey" FOREIGN KEY ("draft_id") REFERENCES "drafts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "screenshots" ADD CONSTRAINT "screenshots_preview_id_fkey" FOREIGN KEY ("preview_id") REFERENCES "previews"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "holds" ADD CONSTRAINT "holds_draft_id_fkey" FOREIGN KEY ("draft_id") REFERENCES "drafts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "webhook_messages" ADD CONSTRAINT "webhook_messages_webhook_id_fkey" FOREIGN KEY ("webhook_id") REFERENCES "webhooks"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "runs" ADD CONSTRAINT "runs_document_id_fkey" FOREIGN KEY ("document_id") REFERENCES "documents"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "events" ADD CONSTRAINT "events_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "drafts" ADD CONSTRAINT "drafts_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "corrections" ADD CONSTRAINT "corrections_draft_id_fkey" FOREIGN KEY ("draft_id") REFERENCES "drafts"("id") ON DELETE CASCADE ON UPDATE CASCADE;

-- AddForeignKey
ALTER TABLE "tasks" ADD CONSTRAINT "tasks_run_id_fkey" FOREIGN KEY ("run_id") REFERENCES "runs"("id") ON DELETE CASCADE ON UPDATE CASCADE;
