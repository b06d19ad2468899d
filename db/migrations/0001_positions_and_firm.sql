-- Deferred, so that a transaction can renumber steps one row at a time.
ALTER TABLE "template_steps" ADD CONSTRAINT "template_steps_position" UNIQUE ("template_id", "position") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_position" UNIQUE ("proceeding_id", "position") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
INSERT INTO "firm" DEFAULT VALUES;
