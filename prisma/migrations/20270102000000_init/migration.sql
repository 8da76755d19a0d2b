-- CreateTable
CREATE TABLE "endpoints" (
    "id" BIGSERIAL NOT NULL,
    "workspace_id" BIGINT NOT NULL,
    "version" INTEGER NOT NULL DEFAULT 1,
    "kind" TEXT NOT NULL,
    "description" TEXT NOT NULL,
    "events" TEXT[],
    "config" TEXT NOT NULL,
    "filter" TEXT,
    "is_ordered" BOOLEAN NOT NULL,
    "credentials" TEXT NOT NULL,
    "is_active" BOOLEAN NOT NULL,
    "paused_at" TIMESTAMP(3),
    "paused_reason" TEXT,
    "failing_since" TIMESTAMP(3),
    "rotated_at" TIMESTAMP(3),
    "previous_expires_at" TIMESTAMP(3),
    "forward_expires_at" TIMESTAMP(3),
    "pace" TEXT,
    "created_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "endpoints_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "events" (
    "id" BIGINT NOT NULL,
    "workspace_id" BIGINT NOT NULL,
    "is_test" BOOLEAN NOT NULL,
    "type" TEXT NOT NULL,
    "endpoint_ids" BIGINT[],
    "delivery_ids" BIGINT[],
    "idempotency_key" BYTEA,
    "trace_parent" TEXT,
    "body" TEXT NOT NULL,

    CONSTRAINT "events_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "idempotency_keys" (
    "workspace_id" BIGINT NOT NULL,
    "event_id" BIGINT NOT NULL,
    "deliveries" INTEGER NOT NULL,
    "key" BYTEA NOT NULL,
    "fingerprint" BYTEA NOT NULL,

    CONSTRAINT "idempotency_keys_pkey" PRIMARY KEY ("workspace_id","key")
);

-- CreateTable
CREATE TABLE "pending_deliveries" (
    "endpoint_id" BIGINT NOT NULL,
    "id" BIGINT NOT NULL,
    "event_id" BIGINT NOT NULL,
    "due_at" BIGINT NOT NULL,
    "last_attempt_at" TIMESTAMP(3),
    "attempt_count" INTEGER NOT NULL,
    "event_type" TEXT NOT NULL,

    CONSTRAINT "pending_deliveries_pkey" PRIMARY KEY ("endpoint_id","id")
);

-- CreateTable
CREATE TABLE "finished_deliveries" (
    "endpoint_id" BIGINT NOT NULL,
    "id" BIGINT NOT NULL,
    "event_id" BIGINT NOT NULL,
    "completed_at" TIMESTAMP(3) NOT NULL,
    "last_attempt_at" TIMESTAMP(3),
    "attempt_count" INTEGER NOT NULL,
    "max_attempts" INTEGER,
    "latency_ms" INTEGER,
    "is_cancelled" BOOLEAN NOT NULL,
    "status" TEXT NOT NULL,
    "event_type" TEXT NOT NULL,

    CONSTRAINT "finished_deliveries_pkey" PRIMARY KEY ("endpoint_id","id")
);

-- CreateTable
CREATE TABLE "attempts" (
    "delivery_id" BIGINT NOT NULL,
    "started_at" TIMESTAMP(3) NOT NULL,
    "http_status" INTEGER,
    "latency_ms" INTEGER NOT NULL,
    "error" TEXT,
    "response_body" TEXT,

    CONSTRAINT "attempts_pkey" PRIMARY KEY ("delivery_id","started_at")
);

-- CreateTable
CREATE TABLE "delivery_counts" (
    "endpoint_id" BIGINT NOT NULL,
    "latency_sum_ms" BIGINT NOT NULL,
    "hour" INTEGER NOT NULL,
    "delivered" INTEGER NOT NULL,
    "failed" INTEGER NOT NULL,
    "timed" INTEGER NOT NULL,

    CONSTRAINT "delivery_counts_pkey" PRIMARY KEY ("endpoint_id","hour")
);

-- CreateTable
CREATE TABLE "tasks" (
    "id" BIGSERIAL NOT NULL,
    "kind" TEXT NOT NULL,
    "workspace_id" BIGINT,
    "endpoint_id" BIGINT,
    "from_id" BIGINT NOT NULL DEFAULT 0,
    "to_id" BIGINT NOT NULL DEFAULT 0,
    "with_missing" BOOLEAN NOT NULL DEFAULT false,
    "is_on_missing" BOOLEAN NOT NULL DEFAULT false,
    "cursor_endpoint_id" BIGINT NOT NULL DEFAULT 0,
    "cursor_id" BIGINT NOT NULL DEFAULT 0,
    "progress" DOUBLE PRECISION NOT NULL DEFAULT 0,
    "retried" INTEGER NOT NULL DEFAULT 0,
    "added" INTEGER NOT NULL DEFAULT 0,
    "cancelled" INTEGER NOT NULL DEFAULT 0,
    "created_at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "run_at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,
    "completed_at" TIMESTAMP(3),

    CONSTRAINT "tasks_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "api_keys" (
    "id" BIGSERIAL NOT NULL,
    "workspace_id" BIGINT NOT NULL,
    "digest" TEXT NOT NULL,
    "name" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "permissions" TEXT[],
    "created_at" TIMESTAMP(3) NOT NULL DEFAULT CURRENT_TIMESTAMP,

    CONSTRAINT "api_keys_pkey" PRIMARY KEY ("id")
);

-- CreateTable
CREATE TABLE "sessions" (
    "digest" TEXT NOT NULL,
    "is_link" BOOLEAN NOT NULL,
    "workspace_id" BIGINT NOT NULL,
    "user_id" TEXT NOT NULL,
    "role" TEXT NOT NULL,
    "permissions" TEXT[],
    "expires_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "sessions_pkey" PRIMARY KEY ("digest")
);

-- CreateTable
CREATE TABLE "stored_replies" (
    "digest" TEXT NOT NULL,
    "workspace_id" BIGINT NOT NULL,
    "reply" TEXT NOT NULL,
    "expires_at" TIMESTAMP(3) NOT NULL,

    CONSTRAINT "stored_replies_pkey" PRIMARY KEY ("digest")
);

-- CreateIndex
CREATE INDEX "endpoints_workspace_id_idx" ON "endpoints"("workspace_id");

-- CreateIndex
CREATE INDEX "endpoints_forward_expires_at_idx" ON "endpoints"("forward_expires_at") WHERE (forward_expires_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "events_workspace_id_id_idx" ON "events"("workspace_id", "id") WHERE (workspace_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "pending_deliveries_endpoint_id_due_at_id_idx" ON "pending_deliveries"("endpoint_id", "due_at", "id") WHERE (due_at IS NOT NULL);

-- CreateIndex
CREATE INDEX "pending_deliveries_endpoint_id_event_type_id_idx" ON "pending_deliveries"("endpoint_id", "event_type", "id") WHERE (event_type IS NOT NULL);

-- CreateIndex
CREATE INDEX "finished_deliveries_endpoint_id_status_id_idx" ON "finished_deliveries"("endpoint_id", "status", "id") WHERE (status IS NOT NULL);

-- CreateIndex
CREATE INDEX "finished_deliveries_endpoint_id_event_type_id_idx" ON "finished_deliveries"("endpoint_id", "event_type", "id") WHERE (event_type IS NOT NULL);

-- CreateIndex
CREATE INDEX "finished_deliveries_event_type_endpoint_id_id_idx" ON "finished_deliveries"("event_type", "endpoint_id", "id") WHERE (status = 'failed' AND event_type IS NOT NULL);

-- CreateIndex
CREATE INDEX "delivery_counts_hour_idx" ON "delivery_counts"("hour") WHERE (hour IS NOT NULL);

-- CreateIndex
CREATE INDEX "tasks_completed_at_run_at_idx" ON "tasks"("completed_at", "run_at");

-- CreateIndex
CREATE INDEX "tasks_endpoint_id_idx" ON "tasks"("endpoint_id");

-- CreateIndex
CREATE INDEX "tasks_workspace_id_idx" ON "tasks"("workspace_id");

-- CreateIndex
CREATE UNIQUE INDEX "api_keys_digest_key" ON "api_keys"("digest");

-- CreateIndex
CREATE INDEX "api_keys_workspace_id_idx" ON "api_keys"("workspace_id");

-- CreateIndex
CREATE INDEX "sessions_workspace_id_user_id_idx" ON "sessions"("workspace_id", "user_id");

-- CreateIndex
CREATE INDEX "stored_replies_workspace_id_idx" ON "stored_replies"("workspace_id");

-- CreateIndex
CREATE INDEX "stored_replies_expires_at_idx" ON "stored_replies"("expires_at");

-- What Prisma's schema cannot say follows.

-- The last id of an event or a delivery. See allocate-ids.ts.
CREATE SEQUENCE "last_id";

CREATE VIEW "deliveries" AS
SELECT "endpoint_id", "id", "event_id", "event_type", 'pending'::text AS "status", "attempt_count",
    NULL::integer AS "max_attempts", false AS "is_cancelled", "last_attempt_at", "due_at", NULL::timestamp(3) AS "completed_at"
FROM "pending_deliveries"
UNION ALL
SELECT "endpoint_id", "id", "event_id", "event_type", "status", "attempt_count",
    "max_attempts", "is_cancelled", "last_attempt_at", NULL::bigint, "completed_at"
FROM "finished_deliveries";

-- The queue is vacuumed at a fixed count of dead rows, however large a paused backlog makes it, and at full speed.
-- Truncating it would take a lock that stalls publishing.
ALTER TABLE "pending_deliveries" SET (
    autovacuum_vacuum_scale_factor = 0, autovacuum_vacuum_threshold = 20000, autovacuum_vacuum_cost_delay = 0,
    vacuum_index_cleanup = on, vacuum_truncate = false
);

-- Retention deletes from the start of these, which the default of a fifth of the table would leave unvacuumed for days.
ALTER TABLE "events" SET (autovacuum_vacuum_scale_factor = 0.02);
ALTER TABLE "finished_deliveries" SET (autovacuum_vacuum_scale_factor = 0.02);
ALTER TABLE "attempts" SET (autovacuum_vacuum_scale_factor = 0.02);
ALTER TABLE "idempotency_keys" SET (autovacuum_vacuum_scale_factor = 0.02);

-- Room on each page lets a count be updated without touching an index.
ALTER TABLE "delivery_counts" SET (fillfactor = 70);

-- The default compression would cost a large event more CPU than everything else that happens to it.
DO $$
BEGIN
    ALTER TABLE "events" ALTER COLUMN "body" SET COMPRESSION lz4;
EXCEPTION WHEN feature_not_supported THEN
    ALTER TABLE "events" ALTER COLUMN "body" SET STORAGE EXTERNAL;
END $$;

INSERT INTO "tasks" ("kind", "created_at", "run_at") VALUES ('prune', 'epoch', 'epoch');
