-- CreateTable
CREATE TABLE "backlogs" (
    "endpoint_id" BIGINT NOT NULL,
    "pending" BIGINT NOT NULL,
    "oldest_id" BIGINT,
    "first_due_at" BIGINT,

    CONSTRAINT "backlogs_pkey" PRIMARY KEY ("endpoint_id")
);

-- CreateTable
CREATE TABLE "backlog_changes" (
    "id" BIGSERIAL NOT NULL,
    "change" INTEGER NOT NULL,
    "endpoint_ids" BIGINT[],

    CONSTRAINT "backlog_changes_pkey" PRIMARY KEY ("id")
);

-- CreateIndex
CREATE INDEX "backlogs_pending_oldest_id_idx" ON "backlogs"("pending" DESC, "oldest_id") WHERE (pending IS NOT NULL);

-- CreateIndex
CREATE INDEX "backlogs_oldest_id_idx" ON "backlogs"("oldest_id") WHERE (oldest_id IS NOT NULL);

-- CreateIndex
CREATE INDEX "backlogs_first_due_at_idx" ON "backlogs"("first_due_at") WHERE (first_due_at IS NOT NULL);

-- What Prisma's schema cannot say follows.

-- One row for each statement, and no lock that another statement could wait for. Pending rows are never updated.
CREATE FUNCTION "note_backlog_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO "backlog_changes" ("change", "endpoint_ids")
    SELECT TG_ARGV[0]::integer, array_agg("endpoint_id") FROM "changed" HAVING count(*) > 0;
    RETURN NULL;
END $$;

CREATE TRIGGER "note_added" AFTER INSERT ON "pending_deliveries" REFERENCING NEW TABLE AS "changed"
FOR EACH STATEMENT EXECUTE FUNCTION "note_backlog_change"('1');

CREATE TRIGGER "note_removed" AFTER DELETE ON "pending_deliveries" REFERENCING OLD TABLE AS "changed"
FOR EACH STATEMENT EXECUTE FUNCTION "note_backlog_change"('-1');

-- Making the triggers locked writers out, so each pending delivery is counted either here or by them.
INSERT INTO "backlogs" ("endpoint_id", "pending", "oldest_id", "first_due_at")
SELECT "endpoint_id", count(*), min("id"), min("due_at") FROM "pending_deliveries" GROUP BY "endpoint_id";

-- Like the queue, these turn over all the time.
ALTER TABLE "backlogs" SET (autovacuum_vacuum_cost_delay = 0, vacuum_index_cleanup = on, vacuum_truncate = false);
ALTER TABLE "backlog_changes" SET (autovacuum_vacuum_cost_delay = 0, vacuum_index_cleanup = on, vacuum_truncate = false);
