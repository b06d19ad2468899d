CREATE TABLE "campaign_recipients" (
	"id" uuid PRIMARY KEY NOT NULL,
	"campaign_id" uuid NOT NULL,
	"contact_id" uuid NOT NULL,
	"status" text NOT NULL,
	"reason" text,
	"match_key" text,
	"due_at" timestamp (3) with time zone,
	"outreach_id" uuid,
	"clicked_at" timestamp (3) with time zone,
	CONSTRAINT "campaign_recipients_campaignId_contactId_unique" UNIQUE("campaign_id","contact_id"),
	CONSTRAINT "campaign_recipients_status" CHECK ("campaign_recipients"."status" in ('waiting', 'queued', 'skipped', 'failed'))
);
--> statement-breakpoint
CREATE TABLE "campaigns" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"code" text NOT NULL,
	"status" text NOT NULL,
	"audience" jsonb NOT NULL,
	"channel" text NOT NULL,
	"mail_template_id" uuid,
	"wording" jsonb,
	"whatsapp_template" text,
	"whatsapp_values" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"per_minute" integer NOT NULL,
	"cost" bigint NOT NULL,
	"currency" text NOT NULL,
	"starts_at" timestamp (3) with time zone,
	"due_at" timestamp (3) with time zone,
	"created_by" uuid NOT NULL,
	"launched_by" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"started_at" timestamp (3) with time zone,
	"finished_at" timestamp (3) with time zone,
	"trouble" text,
	"clicks" integer DEFAULT 0 NOT NULL,
	CONSTRAINT "campaigns_code_unique" UNIQUE("code"),
	CONSTRAINT "campaigns_status" CHECK ("campaigns"."status" in ('draft', 'scheduled', 'sending', 'paused', 'done', 'cancelled')),
	CONSTRAINT "campaigns_channel" CHECK ("campaigns"."channel" in ('email', 'whatsapp'))
);
--> statement-breakpoint
CREATE TABLE "mail_templates" (
	"id" uuid PRIMARY KEY NOT NULL,
	"names" jsonb NOT NULL,
	"subjects" jsonb NOT NULL,
	"bodies" jsonb NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "system_mails" (
	"kind" text PRIMARY KEY NOT NULL,
	"subjects" jsonb NOT NULL,
	"bodies" jsonb NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outreach" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"purpose" text NOT NULL,
	"channel" text NOT NULL,
	"match_key" text NOT NULL,
	"mail_id" uuid,
	"message_id" uuid,
	"withheld_for" text,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "outreach_purpose" CHECK ("outreach"."purpose" in ('service', 'collection', 'promotion')),
	CONSTRAINT "outreach_channel" CHECK ("outreach"."channel" in ('email', 'whatsapp'))
);
--> statement-breakpoint
CREATE TABLE "outreach_rules" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"hours" jsonb DEFAULT '[{"weekday":1,"from":"07:00","until":"19:00"},{"weekday":2,"from":"07:00","until":"19:00"},{"weekday":3,"from":"07:00","until":"19:00"},{"weekday":4,"from":"07:00","until":"19:00"},{"weekday":5,"from":"07:00","until":"19:00"},{"weekday":6,"from":"08:00","until":"15:00"}]'::jsonb NOT NULL,
	"skips_holidays" boolean DEFAULT true NOT NULL,
	"most_per_day" integer DEFAULT 1 NOT NULL,
	"one_channel_days" integer DEFAULT 7 NOT NULL,
	CONSTRAINT "outreach_rules_singleton" CHECK ("outreach_rules"."singleton")
);
--> statement-breakpoint
CREATE TABLE "suppressions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"match_key" text NOT NULL,
	"value" text NOT NULL,
	"note" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "suppressions_matchKey_unique" UNIQUE("match_key")
);
--> statement-breakpoint
CREATE TABLE "robots_files" (
	"origin" text PRIMARY KEY NOT NULL,
	"content" text NOT NULL,
	"fetched_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "watch_followers" (
	"watch_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "watch_followers_watch_id_user_id_pk" PRIMARY KEY("watch_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "watch_snapshots" (
	"id" uuid PRIMARY KEY NOT NULL,
	"watch_id" uuid NOT NULL,
	"lines" jsonb NOT NULL,
	"summary" text,
	"taken_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "watches" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"url" text NOT NULL,
	"selector" text,
	"kind" text,
	"every_minutes" integer NOT NULL,
	"due_at" timestamp (3) with time zone,
	"checked_at" timestamp (3) with time zone,
	"changed_at" timestamp (3) with time zone,
	"etag" text,
	"last_modified" text,
	"failures" integer DEFAULT 0 NOT NULL,
	"failure" jsonb,
	"broken_at" timestamp (3) with time zone,
	"created_by" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "watches_kind" CHECK ("watches"."kind" in ('page', 'feed'))
);
--> statement-breakpoint
CREATE TABLE "workflow_runs" (
	"id" uuid PRIMARY KEY NOT NULL,
	"workflow_id" uuid NOT NULL,
	"contact_id" uuid,
	"key" text NOT NULL,
	"occasion" jsonb NOT NULL,
	"caused_by" uuid[] NOT NULL,
	"trigger" jsonb NOT NULL,
	"conditions" jsonb NOT NULL,
	"actions" jsonb NOT NULL,
	"position" integer DEFAULT 0 NOT NULL,
	"attempts" integer DEFAULT 0 NOT NULL,
	"status" text NOT NULL,
	"due_at" timestamp (3) with time zone,
	"notes" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "workflow_runs_workflowId_key_unique" UNIQUE("workflow_id","key"),
	CONSTRAINT "workflow_runs_status" CHECK ("workflow_runs"."status" in ('waiting', 'calling', 'done', 'skipped', 'stopped', 'failed'))
);
--> statement-breakpoint
CREATE TABLE "workflows" (
	"id" uuid PRIMARY KEY NOT NULL,
	"names" jsonb NOT NULL,
	"trigger" jsonb NOT NULL,
	"conditions" jsonb NOT NULL,
	"actions" jsonb NOT NULL,
	"active_since" timestamp (3) with time zone,
	"owner_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "workflows_active_has_owner" CHECK ("workflows"."active_since" is null or "workflows"."owner_id" is not null)
);
--> statement-breakpoint
ALTER TABLE "mails" DROP CONSTRAINT "mails_status";--> statement-breakpoint
ALTER TABLE "events" ADD COLUMN "caused_by" uuid[];--> statement-breakpoint
ALTER TABLE "mails" ADD COLUMN "unsubscribe_url" text;--> statement-breakpoint
ALTER TABLE "campaign_recipients" ADD CONSTRAINT "campaign_recipients_campaign_id_campaigns_id_fk" FOREIGN KEY ("campaign_id") REFERENCES "public"."campaigns"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaign_recipients" ADD CONSTRAINT "campaign_recipients_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaign_recipients" ADD CONSTRAINT "campaign_recipients_outreach_id_outreach_id_fk" FOREIGN KEY ("outreach_id") REFERENCES "public"."outreach"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_mail_template_id_mail_templates_id_fk" FOREIGN KEY ("mail_template_id") REFERENCES "public"."mail_templates"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "campaigns" ADD CONSTRAINT "campaigns_launched_by_users_id_fk" FOREIGN KEY ("launched_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outreach" ADD CONSTRAINT "outreach_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outreach" ADD CONSTRAINT "outreach_mail_id_mails_id_fk" FOREIGN KEY ("mail_id") REFERENCES "public"."mails"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "outreach" ADD CONSTRAINT "outreach_message_id_messages_id_fk" FOREIGN KEY ("message_id") REFERENCES "public"."messages"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watch_followers" ADD CONSTRAINT "watch_followers_watch_id_watches_id_fk" FOREIGN KEY ("watch_id") REFERENCES "public"."watches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watch_followers" ADD CONSTRAINT "watch_followers_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watch_snapshots" ADD CONSTRAINT "watch_snapshots_watch_id_watches_id_fk" FOREIGN KEY ("watch_id") REFERENCES "public"."watches"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "watches" ADD CONSTRAINT "watches_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_runs" ADD CONSTRAINT "workflow_runs_workflow_id_workflows_id_fk" FOREIGN KEY ("workflow_id") REFERENCES "public"."workflows"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflow_runs" ADD CONSTRAINT "workflow_runs_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "workflows" ADD CONSTRAINT "workflows_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "campaign_recipients_campaign_id_status_id_index" ON "campaign_recipients" USING btree ("campaign_id","status","id");--> statement-breakpoint
CREATE INDEX "campaign_recipients_campaign_id_match_key_index" ON "campaign_recipients" USING btree ("campaign_id","match_key");--> statement-breakpoint
CREATE INDEX "campaign_recipients_contact_id_index" ON "campaign_recipients" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "campaign_recipients_outreach_id_index" ON "campaign_recipients" USING btree ("outreach_id");--> statement-breakpoint
CREATE INDEX "campaigns_created_at_id_index" ON "campaigns" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "campaigns_mail_template_id_index" ON "campaigns" USING btree ("mail_template_id");--> statement-breakpoint
CREATE INDEX "campaigns_created_by_index" ON "campaigns" USING btree ("created_by");--> statement-breakpoint
CREATE INDEX "campaigns_launched_by_index" ON "campaigns" USING btree ("launched_by");--> statement-breakpoint
CREATE INDEX "outreach_contact_id_at_index" ON "outreach" USING btree ("contact_id","at");--> statement-breakpoint
CREATE INDEX "outreach_match_key_at_index" ON "outreach" USING btree ("match_key","at");--> statement-breakpoint
CREATE INDEX "outreach_mail_id_index" ON "outreach" USING btree ("mail_id");--> statement-breakpoint
CREATE INDEX "outreach_message_id_index" ON "outreach" USING btree ("message_id");--> statement-breakpoint
CREATE INDEX "suppressions_created_at_id_index" ON "suppressions" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "watch_followers_user_id_index" ON "watch_followers" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "watch_snapshots_watch_id_taken_at_id_index" ON "watch_snapshots" USING btree ("watch_id","taken_at","id");--> statement-breakpoint
CREATE INDEX "watches_due_at_index" ON "watches" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "watches_created_by_index" ON "watches" USING btree ("created_by");--> statement-breakpoint
CREATE INDEX "workflow_runs_workflow_id_created_at_id_index" ON "workflow_runs" USING btree ("workflow_id","created_at","id");--> statement-breakpoint
CREATE INDEX "workflow_runs_workflow_id_status_index" ON "workflow_runs" USING btree ("workflow_id","status");--> statement-breakpoint
CREATE INDEX "workflow_runs_contact_id_index" ON "workflow_runs" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "workflow_runs_due" ON "workflow_runs" USING btree ("due_at") WHERE "workflow_runs"."due_at" is not null;--> statement-breakpoint
CREATE INDEX "workflows_owner_id_index" ON "workflows" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "contacts_by_campaign" ON "contacts" USING btree (("utm" ->> 'campaign')) WHERE "contacts"."utm" is not null;--> statement-breakpoint
CREATE INDEX "inquiries_by_campaign" ON "inquiries" USING btree (("utm" ->> 'campaign'));--> statement-breakpoint
ALTER TABLE "mails" ADD CONSTRAINT "mails_status" CHECK ("mails"."status" in ('queued', 'sending', 'sent', 'failed', 'unknown', 'unsent', 'withheld'));