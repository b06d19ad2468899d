CREATE TABLE "consents" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "consents_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"contact_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"channel" text,
	"granted" boolean NOT NULL,
	"text" text NOT NULL,
	"text_version" integer NOT NULL,
	"recorded_by" uuid,
	"evidence" text,
	"address" text,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "consents_purpose" CHECK ("consents"."purpose" in ('data_processing', 'marketing')),
	CONSTRAINT "consents_channel" CHECK ("consents"."channel" in ('email', 'whatsapp', 'sms', 'call')),
	CONSTRAINT "consents_marketing_has_channel" CHECK (("consents"."purpose" = 'marketing') = ("consents"."channel" is not null))
);
--> statement-breakpoint
CREATE TABLE "holidays" (
	"day" date PRIMARY KEY NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "mails" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid,
	"to_address" text NOT NULL,
	"to_name" text,
	"reply_to" text,
	"subject" text NOT NULL,
	"text" text,
	"html" text,
	"holds_secret" boolean NOT NULL,
	"status" text NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"last_error" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"sent_at" timestamp (3) with time zone,
	CONSTRAINT "mails_status" CHECK ("mails"."status" in ('queued', 'sending', 'sent', 'failed', 'unknown', 'unsent'))
);
--> statement-breakpoint
CREATE TABLE "alert_mutes" (
	"user_id" uuid NOT NULL,
	"subject" text NOT NULL,
	"channel" text NOT NULL,
	CONSTRAINT "alert_mutes_user_id_subject_channel_pk" PRIMARY KEY("user_id","subject","channel"),
	CONSTRAINT "alert_mutes_channel" CHECK ("alert_mutes"."channel" in ('mail', 'push', 'desktop'))
);
--> statement-breakpoint
CREATE TABLE "push_subscriptions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"session_id" uuid NOT NULL,
	"endpoint" text NOT NULL,
	"p256dh" text NOT NULL,
	"auth" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "push_subscriptions_endpoint_unique" UNIQUE("endpoint")
);
--> statement-breakpoint
CREATE TABLE "shortcuts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"label" text NOT NULL,
	"description" text,
	"icon" text,
	"link" text NOT NULL,
	"use_router" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "recovery_codes" (
	"user_id" uuid NOT NULL,
	"hash" text NOT NULL,
	CONSTRAINT "recovery_codes_user_id_hash_pk" PRIMARY KEY("user_id","hash")
);
--> statement-breakpoint
CREATE TABLE "visits" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
ALTER TABLE "one_time_tokens" DROP CONSTRAINT "one_time_tokens_purpose";--> statement-breakpoint
DROP INDEX "notifications_user_id_created_at_index";--> statement-breakpoint
ALTER TABLE "roles" ALTER COLUMN "name" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ALTER COLUMN "event_id" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ALTER COLUMN "link" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ALTER COLUMN "expires_at" DROP NOT NULL;--> statement-breakpoint
ALTER TABLE "roles" ADD COLUMN "ready" text;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "logo_id" uuid;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "brand_color" text DEFAULT '#1d6fb8' NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "default_layout" text DEFAULT 'classy' NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "currency" text DEFAULT 'COP' NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "business_hours" jsonb DEFAULT '[{"weekday":1,"from":"08:00","until":"18:00"},{"weekday":2,"from":"08:00","until":"18:00"},{"weekday":3,"from":"08:00","until":"18:00"},{"weekday":4,"from":"08:00","until":"18:00"},{"weekday":5,"from":"08:00","until":"18:00"}]'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "holiday_country" text DEFAULT 'CO';--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "introductions" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "public_email" text;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "public_phone" text;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "public_address" text;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "welcome_video_id" text;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "consent_texts" jsonb DEFAULT '{}'::jsonb NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "consent_version" integer DEFAULT 1 NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "requires_two_factor" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "idle_minutes" integer DEFAULT 60;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "panel" text DEFAULT 'notification' NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "message_id" uuid;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "use_router" boolean DEFAULT true NOT NULL;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "icon" text;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "image" text;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "seen_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "read_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "notifications" ADD COLUMN "mailed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "kind" text DEFAULT 'browser' NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "name" text;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "user_agent" text;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "address" text;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "awaits_code" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "last_active_at" timestamp (3) with time zone DEFAULT now() NOT NULL;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "welcomed_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "sessions" ADD COLUMN "locked_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "awaits_confirmation" boolean DEFAULT false NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "google_subject" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "two_factor_secret" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "two_factor_since" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "two_factor_step" integer;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "avatar_id" uuid;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "status" text DEFAULT 'online' NOT NULL;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "time_zone" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "theme" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "scheme" text;--> statement-breakpoint
ALTER TABLE "users" ADD COLUMN "layout" text;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "consents" ADD CONSTRAINT "consents_recorded_by_users_id_fk" FOREIGN KEY ("recorded_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mails" ADD CONSTRAINT "mails_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "alert_mutes" ADD CONSTRAINT "alert_mutes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "push_subscriptions" ADD CONSTRAINT "push_subscriptions_session_id_sessions_id_fk" FOREIGN KEY ("session_id") REFERENCES "public"."sessions"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "shortcuts" ADD CONSTRAINT "shortcuts_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "recovery_codes" ADD CONSTRAINT "recovery_codes_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "visits" ADD CONSTRAINT "visits_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "consents_contact_id_purpose_channel_id_index" ON "consents" USING btree ("contact_id","purpose","channel","id");--> statement-breakpoint
CREATE INDEX "consents_recorded_by_index" ON "consents" USING btree ("recorded_by");--> statement-breakpoint
CREATE INDEX "mails_created_at_id_index" ON "mails" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "mails_status_created_at_index" ON "mails" USING btree ("status","created_at");--> statement-breakpoint
CREATE INDEX "mails_contact_id_index" ON "mails" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "push_subscriptions_session_id_index" ON "push_subscriptions" USING btree ("session_id");--> statement-breakpoint
CREATE INDEX "shortcuts_user_id_created_at_index" ON "shortcuts" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "visits_contact_id_at_index" ON "visits" USING btree ("contact_id","at");--> statement-breakpoint
ALTER TABLE "firm" ADD CONSTRAINT "firm_logo_id_files_id_fk" FOREIGN KEY ("logo_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_message_id_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."messages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_avatar_id_files_id_fk" FOREIGN KEY ("avatar_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "events_type_id_index" ON "events" USING btree ("type","id");--> statement-breakpoint
CREATE INDEX "events_at_index" ON "events" USING btree ("at");--> statement-breakpoint
CREATE INDEX "notifications_user_id_panel_created_at_id_index" ON "notifications" USING btree ("user_id","panel","created_at","id");--> statement-breakpoint
CREATE INDEX "notifications_unread" ON "notifications" USING btree ("user_id","panel") WHERE "notifications"."read_at" is null;--> statement-breakpoint
CREATE INDEX "users_avatar_id_index" ON "users" USING btree ("avatar_id");--> statement-breakpoint
ALTER TABLE "roles" ADD CONSTRAINT "roles_ready_unique" UNIQUE("ready");--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_messageId_userId_unique" UNIQUE("message_id","user_id");--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_googleSubject_unique" UNIQUE("google_subject");--> statement-breakpoint
ALTER TABLE "roles" ADD CONSTRAINT "roles_ready" CHECK ("roles"."ready" in ('adviser', 'reviewer', 'accounts'));--> statement-breakpoint
ALTER TABLE "roles" ADD CONSTRAINT "roles_named" CHECK ("roles"."name" is not null or "roles"."ready" is not null);--> statement-breakpoint
ALTER TABLE "firm" ADD CONSTRAINT "firm_default_layout" CHECK ("firm"."default_layout" in ('empty', 'centered', 'enterprise', 'material', 'modern', 'register', 'classic', 'classy', 'compact', 'dense', 'futuristic', 'thin'));--> statement-breakpoint
ALTER TABLE "firm" ADD CONSTRAINT "firm_brand_color" CHECK ("firm"."brand_color" ~ '^#[0-9a-f]{6}$');--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_panel" CHECK ("notifications"."panel" in ('message', 'notification'));--> statement-breakpoint
ALTER TABLE "one_time_tokens" ADD CONSTRAINT "one_time_tokens_purpose" CHECK ("one_time_tokens"."purpose" in ('first_run', 'set_password', 'reset_password', 'sign_in', 'confirm_email'));--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_kind" CHECK ("sessions"."kind" in ('browser', 'program', 'api_token'));--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_token_has_name" CHECK (("sessions"."kind" = 'api_token') = ("sessions"."name" is not null));--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_expire" CHECK ("sessions"."kind" = 'api_token' or "sessions"."expires_at" is not null);--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_status" CHECK ("users"."status" in ('online', 'away', 'busy', 'invisible'));--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_theme" CHECK ("users"."theme" in ('default', 'brand', 'teal', 'rose', 'purple', 'amber'));--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_scheme" CHECK ("users"."scheme" in ('auto', 'light', 'dark'));--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_layout" CHECK ("users"."layout" in ('empty', 'centered', 'enterprise', 'material', 'modern', 'register', 'classic', 'classy', 'compact', 'dense', 'futuristic', 'thin'));