CREATE TABLE "backups" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"size" bigint,
	"damaged_files" integer DEFAULT 0 NOT NULL,
	"error" text,
	"finished_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "backups_outcome" CHECK (("backups"."size" is null) <> ("backups"."error" is null))
);
--> statement-breakpoint
CREATE TABLE "broker_cursor" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"position" bigint NOT NULL,
	CONSTRAINT "broker_cursor_singleton" CHECK ("broker_cursor"."singleton")
);
--> statement-breakpoint
ALTER TABLE "event_log" ALTER COLUMN "at" SET DEFAULT clock_timestamp();--> statement-breakpoint
ALTER TABLE "outbox" ADD COLUMN "at" timestamp (3) with time zone DEFAULT clock_timestamp() NOT NULL;--> statement-breakpoint
CREATE INDEX "backups_finished_at_index" ON "backups" USING btree ("finished_at");