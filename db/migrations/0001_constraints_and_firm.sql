-- Deferred, so that a transaction can renumber steps one row at a time.
ALTER TABLE "template_steps" ADD CONSTRAINT "template_steps_position" UNIQUE ("template_id", "position") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_position" UNIQUE ("proceeding_id", "position") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "contacts" ("id");--> statement-breakpoint
INSERT INTO "firm" DEFAULT VALUES;
