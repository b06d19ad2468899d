DROP INDEX "contacts_assigned_to_name_key_index";--> statement-breakpoint
DROP INDEX "search_tokens_contact_id_index";--> statement-breakpoint
ALTER TABLE "steps" ADD COLUMN "started_at" timestamp (3) with time zone;--> statement-breakpoint
UPDATE "steps" SET "started_at" = "starts"."at"
FROM (
  SELECT ("data" ->> 'stepId')::uuid AS "step_id", min("at") AS "at" FROM "events"
  WHERE "type" IN ('step.started', 'step.reopened') GROUP BY 1
) AS "starts" WHERE "starts"."step_id" = "steps"."id";--> statement-breakpoint
CREATE INDEX "chats_open" ON "chats" USING btree ("last_message_at","id","contact_id") WHERE "chats"."state" = 'open';--> statement-breakpoint
CREATE INDEX "contacts_assigned_to_name_key_id_index" ON "contacts" USING btree ("assigned_to","name_key","id");--> statement-breakpoint
CREATE INDEX "contacts_on_board" ON "contacts" USING btree ("stage_id",coalesce("stage_since", "created_at"),"id") WHERE "contacts"."type" = 'lead' and "contacts"."archived_at" is null;--> statement-breakpoint
CREATE INDEX "search_tokens_contact_id_token_index" ON "search_tokens" USING btree ("contact_id","token");--> statement-breakpoint
CREATE INDEX "contracts_accepted_at_index" ON "contracts" USING btree ("accepted_at");--> statement-breakpoint
CREATE INDEX "proceedings_open" ON "proceedings" USING btree ("template_id","contact_id") WHERE "proceedings"."status" = 'open';--> statement-breakpoint
CREATE INDEX "steps_started_at_index" ON "steps" USING btree ("started_at");--> statement-breakpoint
CREATE INDEX "steps_done_at_index" ON "steps" USING btree ("done_at");--> statement-breakpoint
CREATE INDEX "steps_due_on_index" ON "steps" USING btree ("due_on");--> statement-breakpoint
CREATE INDEX "tasks_created_at_index" ON "tasks" USING btree ("created_at");--> statement-breakpoint
CREATE INDEX "tasks_done_at_index" ON "tasks" USING btree ("done_at");--> statement-breakpoint
CREATE INDEX "tasks_due_on_index" ON "tasks" USING btree ("due_on");--> statement-breakpoint
CREATE INDEX "tasks_words" ON "tasks" USING gin (to_tsvector('simple', regexp_replace(regexp_replace(lower(normalize("title_key", NFKD)), '[\u0300-\u036f]', '', 'g'), '[^[:alnum:]]+', ' ', 'g')));--> statement-breakpoint
CREATE INDEX "visits_at_index" ON "visits" USING btree ("at");