ALTER TABLE "events" ADD COLUMN "workflow_id" uuid;--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "cause" text;--> statement-breakpoint
ALTER TABLE "events" DROP COLUMN "caused_by";--> statement-breakpoint
ALTER TABLE "workflow_runs" DROP COLUMN "caused_by";