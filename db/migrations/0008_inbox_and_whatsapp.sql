CREATE TABLE "chat_labels" (
	"chat_id" uuid NOT NULL,
	"label" text NOT NULL,
	CONSTRAINT "chat_labels_chat_id_label_pk" PRIMARY KEY("chat_id","label")
);
--> statement-breakpoint
CREATE TABLE "chat_members" (
	"chat_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "chat_members_chat_id_user_id_pk" PRIMARY KEY("chat_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "saved_replies" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"body" text NOT NULL,
	CONSTRAINT "saved_replies_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "scheduled_messages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"chat_id" uuid NOT NULL,
	"author_id" uuid NOT NULL,
	"internal" boolean NOT NULL,
	"body" text NOT NULL,
	"file_id" uuid,
	"quoted_id" uuid,
	"client_key" text,
	"send_at" timestamp (3) with time zone NOT NULL,
	"refusal" text,
	CONSTRAINT "scheduled_messages_chatId_authorId_clientKey_unique" UNIQUE("chat_id","author_id","client_key")
);
--> statement-breakpoint
CREATE TABLE "whatsapp_account" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"sends_away_reply" boolean DEFAULT true NOT NULL,
	"away_replies" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"notice_templates" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"synced_account_id" text,
	"synced_at" timestamp (3) with time zone,
	"error_code" integer,
	"error_details" text,
	"error_at" timestamp (3) with time zone,
	"alerted_at" timestamp (3) with time zone,
	CONSTRAINT "whatsapp_account_singleton" CHECK ("whatsapp_account"."singleton")
);
--> statement-breakpoint
CREATE TABLE "whatsapp_numbers" (
	"chat_id" uuid PRIMARY KEY NOT NULL,
	"wa_id" text,
	"wa_user_id" text,
	"username" text,
	"proof" text,
	"awaits_owner" boolean DEFAULT false NOT NULL,
	"gets_notices" boolean DEFAULT false NOT NULL,
	"documents_to_tell" uuid[] DEFAULT '{}' NOT NULL,
	"opted_out_at" timestamp (3) with time zone,
	"chose_at" timestamp (3) with time zone,
	"told_closed_until" timestamp (3) with time zone,
	CONSTRAINT "whatsapp_numbers_waId_unique" UNIQUE("wa_id"),
	CONSTRAINT "whatsapp_numbers_waUserId_unique" UNIQUE("wa_user_id"),
	CONSTRAINT "whatsapp_numbers_known" CHECK (num_nonnulls("whatsapp_numbers"."wa_id", "whatsapp_numbers"."wa_user_id") > 0),
	CONSTRAINT "whatsapp_numbers_proof" CHECK ("whatsapp_numbers"."proof" in ('wrote_in', 'confirmed'))
);
--> statement-breakpoint
CREATE TABLE "whatsapp_templates" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"language" text NOT NULL,
	"status" text NOT NULL,
	"category" text NOT NULL,
	"parts" jsonb NOT NULL,
	"bindings" jsonb NOT NULL,
	CONSTRAINT "whatsapp_templates_name_language_unique" UNIQUE("name","language")
);
--> statement-breakpoint
ALTER TABLE "chats" DROP CONSTRAINT "chats_kind";--> statement-breakpoint
ALTER TABLE "chats" ALTER COLUMN "contact_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ALTER COLUMN "author_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "pair_key" text;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "state" text DEFAULT 'open' NOT NULL;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "snoozed_until" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "chats" ADD COLUMN "last_inbound_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "quoted_id" uuid;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "details" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "revision" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "wa_message_id" text;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "status" text;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "failure_code" integer;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "attempts" integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE "messages" ADD COLUMN "due_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "chat_labels" ADD CONSTRAINT "chat_labels_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_members" ADD CONSTRAINT "chat_members_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_members" ADD CONSTRAINT "chat_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scheduled_messages" ADD CONSTRAINT "scheduled_messages_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scheduled_messages" ADD CONSTRAINT "scheduled_messages_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scheduled_messages" ADD CONSTRAINT "scheduled_messages_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "scheduled_messages" ADD CONSTRAINT "scheduled_messages_quoted_id_messages_id_fk" FOREIGN KEY ("quoted_id") REFERENCES "public"."messages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "whatsapp_numbers" ADD CONSTRAINT "whatsapp_numbers_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "chat_labels_label_chat_id_index" ON "chat_labels" USING btree ("label","chat_id");--> statement-breakpoint
CREATE INDEX "chat_members_user_id_index" ON "chat_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "scheduled_messages_author_id_index" ON "scheduled_messages" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "scheduled_messages_file_id_index" ON "scheduled_messages" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "scheduled_messages_quoted_id_index" ON "scheduled_messages" USING btree ("quoted_id");--> statement-breakpoint
CREATE INDEX "scheduled_messages_send_at_index" ON "scheduled_messages" USING btree ("send_at");--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_quoted_id_messages_id_fk" FOREIGN KEY ("quoted_id") REFERENCES "public"."messages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "chats_snoozed" ON "chats" USING btree ("snoozed_until") WHERE "chats"."snoozed_until" is not null;--> statement-breakpoint
CREATE INDEX "messages_quoted_id_index" ON "messages" USING btree ("quoted_id");--> statement-breakpoint
CREATE INDEX "messages_leaving" ON "messages" USING btree ("chat_id","seq") WHERE "messages"."status" in ('pending', 'sending');--> statement-breakpoint
CREATE INDEX "messages_words" ON "messages" USING gin (to_tsvector('simple', regexp_replace(regexp_replace(lower(normalize("body", NFKD)), '[\u0300-\u036f]', '', 'g'), '[^[:alnum:]]+', ' ', 'g')));--> statement-breakpoint
CREATE INDEX "webhook_inbox_waiting" ON "webhook_inbox" USING btree ("service","problem","id") WHERE "webhook_inbox"."processed_at" is null;--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_pairKey_unique" UNIQUE("pair_key");--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_waMessageId_unique" UNIQUE("wa_message_id");--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_state" CHECK ("chats"."state" in ('open', 'snoozed', 'resolved'));--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_team_has_no_contact" CHECK (("chats"."kind" = 'team') = ("chats"."contact_id" is null));--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_snooze_ends" CHECK (("chats"."state" = 'snoozed') = ("chats"."snoozed_until" is not null));--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_kind" CHECK ("chats"."kind" in ('contact', 'step', 'whatsapp', 'team'));--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_status" CHECK ("messages"."status" in ('pending', 'sending', 'sent', 'delivered', 'read', 'failed', 'unknown'));--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_internal_stays_here" CHECK (not "messages"."internal" or num_nonnulls("messages"."wa_message_id", "messages"."status") = 0);