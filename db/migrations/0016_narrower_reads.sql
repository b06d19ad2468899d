DROP INDEX "chat_reads_user_id_index";--> statement-breakpoint
DROP INDEX "chats_contact_id_index";--> statement-breakpoint
DROP INDEX "contacts_name_key_id_index";--> statement-breakpoint
DROP INDEX "contacts_created_at_id_index";--> statement-breakpoint
CREATE INDEX "chat_reads_by_user" ON "chat_reads" USING btree ("user_id","chat_id","last_read_seq");--> statement-breakpoint
CREATE INDEX "chats_by_contact" ON "chats" USING btree ("contact_id","id","kind","last_seq");--> statement-breakpoint
CREATE INDEX "contacts_by_name" ON "contacts" USING btree ("name_key","id","type","archived_at");--> statement-breakpoint
CREATE INDEX "contacts_by_arrival" ON "contacts" USING btree ("created_at","id","type","archived_at");--> statement-breakpoint
CREATE INDEX "contacts_current" ON "contacts" USING btree ("id","type","stage_id","stage_since","created_at") WHERE "contacts"."archived_at" is null;--> statement-breakpoint
CREATE INDEX "documents_asked_again" ON "documents" USING btree ("id") WHERE "documents"."status" = 'requested' and "documents"."version" is not null;--> statement-breakpoint
CREATE INDEX "proceedings_open_by_number" ON "proceedings" USING btree ("number","id") WHERE "proceedings"."status" = 'open';