CREATE TABLE "contact_shares" (
	"contact_id" uuid NOT NULL,
	"group_id" uuid NOT NULL,
	CONSTRAINT "contact_shares_contact_id_group_id_pk" PRIMARY KEY("contact_id","group_id")
);
--> statement-breakpoint
CREATE TABLE "group_members" (
	"group_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "group_members_group_id_user_id_pk" PRIMARY KEY("group_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "groups" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "groups_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "role_authorities" (
	"role_id" uuid NOT NULL,
	"authority" text NOT NULL,
	CONSTRAINT "role_authorities_role_id_authority_pk" PRIMARY KEY("role_id","authority")
);
--> statement-breakpoint
CREATE TABLE "roles" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	CONSTRAINT "roles_name_unique" UNIQUE("name")
);
--> statement-breakpoint
CREATE TABLE "user_roles" (
	"user_id" uuid NOT NULL,
	"role_id" uuid NOT NULL,
	CONSTRAINT "user_roles_user_id_role_id_pk" PRIMARY KEY("user_id","role_id")
);
--> statement-breakpoint
CREATE TABLE "chat_reads" (
	"chat_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	"last_read_seq" integer NOT NULL,
	CONSTRAINT "chat_reads_chat_id_user_id_pk" PRIMARY KEY("chat_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "chats" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"contact_id" uuid NOT NULL,
	"step_id" uuid,
	"assigned_to" uuid,
	"last_seq" integer DEFAULT 0 NOT NULL,
	"last_message_at" timestamp (3) with time zone NOT NULL,
	"last_public_at" timestamp (3) with time zone NOT NULL,
	"waiting_since" timestamp (3) with time zone,
	CONSTRAINT "chats_stepId_unique" UNIQUE("step_id"),
	CONSTRAINT "chats_kind" CHECK ("chats"."kind" in ('contact', 'step')),
	CONSTRAINT "chats_step_has_step" CHECK (("chats"."kind" = 'step') = ("chats"."step_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "messages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"chat_id" uuid NOT NULL,
	"seq" integer NOT NULL,
	"author_id" uuid NOT NULL,
	"direction" text NOT NULL,
	"internal" boolean NOT NULL,
	"body" text NOT NULL,
	"file_id" uuid,
	"client_key" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "messages_chatId_seq_unique" UNIQUE("chat_id","seq"),
	CONSTRAINT "messages_chatId_authorId_clientKey_unique" UNIQUE("chat_id","author_id","client_key"),
	CONSTRAINT "messages_direction" CHECK ("messages"."direction" in ('inbound', 'outbound')),
	CONSTRAINT "messages_internal_is_ours" CHECK (not "messages"."internal" or "messages"."direction" = 'outbound')
);
--> statement-breakpoint
CREATE TABLE "contact_notes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"author_id" uuid NOT NULL,
	"body" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "contact_tags" (
	"contact_id" uuid NOT NULL,
	"tag" text NOT NULL,
	CONSTRAINT "contact_tags_contact_id_tag_pk" PRIMARY KEY("contact_id","tag")
);
--> statement-breakpoint
CREATE TABLE "contacts" (
	"id" uuid PRIMARY KEY NOT NULL,
	"type" text NOT NULL,
	"first_name" text NOT NULL,
	"last_name" text,
	"name" text GENERATED ALWAYS AS (first_name || coalesce(' ' || last_name, '')) STORED NOT NULL,
	"name_key" text COLLATE "C" NOT NULL,
	"birth_date" date,
	"gender" text,
	"address" text,
	"city" text,
	"nationality" text,
	"language" text,
	"assigned_to" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone NOT NULL,
	"archived_at" timestamp (3) with time zone,
	CONSTRAINT "contacts_type" CHECK ("contacts"."type" in ('lead', 'customer')),
	CONSTRAINT "contacts_gender" CHECK ("contacts"."gender" in ('female', 'male', 'other')),
	CONSTRAINT "contacts_language" CHECK ("contacts"."language" in ('en', 'es', 'fr'))
);
--> statement-breakpoint
CREATE TABLE "identities" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"value" text NOT NULL,
	"document_kind" text,
	"match_key" text NOT NULL,
	"is_primary" boolean NOT NULL,
	CONSTRAINT "identities_contactId_kind_value_unique" UNIQUE("contact_id","kind","value"),
	CONSTRAINT "identities_kind" CHECK ("identities"."kind" in ('email', 'phone', 'document')),
	CONSTRAINT "identities_document_kind" CHECK ("identities"."document_kind" in ('cc', 'ti', 'rc', 'ce', 'ppt', 'passport', 'other'))
);
--> statement-breakpoint
CREATE TABLE "relations" (
	"contact_id" uuid NOT NULL,
	"relative_id" uuid NOT NULL,
	"kind" text NOT NULL,
	CONSTRAINT "relations_contact_id_relative_id_pk" PRIMARY KEY("contact_id","relative_id"),
	CONSTRAINT "relations_kind" CHECK ("relations"."kind" in ('spouse', 'child', 'parent', 'sponsor')),
	CONSTRAINT "relations_differ" CHECK ("relations"."contact_id" <> "relations"."relative_id")
);
--> statement-breakpoint
CREATE TABLE "search_tokens" (
	"token" text COLLATE "C" NOT NULL,
	"contact_id" uuid NOT NULL,
	"name_key" text COLLATE "C" NOT NULL
);
--> statement-breakpoint
CREATE TABLE "document_types" (
	"id" uuid PRIMARY KEY NOT NULL,
	"names" jsonb NOT NULL,
	"instructions" jsonb NOT NULL,
	"sample_file_id" uuid,
	"reusable" boolean NOT NULL,
	"archived_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "document_versions" (
	"document_id" uuid NOT NULL,
	"number" integer NOT NULL,
	"uploaded_by" uuid NOT NULL,
	"uploaded_at" timestamp (3) with time zone NOT NULL,
	"verdict" text,
	"reviewed_by" uuid,
	"reviewed_at" timestamp (3) with time zone,
	"reason" text,
	"expires_on" date,
	"reused_from" uuid,
	CONSTRAINT "document_versions_document_id_number_pk" PRIMARY KEY("document_id","number"),
	CONSTRAINT "document_versions_verdict" CHECK ("document_versions"."verdict" in ('approved', 'rejected')),
	CONSTRAINT "document_versions_reason" CHECK ("document_versions"."verdict" <> 'rejected' or "document_versions"."reason" is not null)
);
--> statement-breakpoint
CREATE TABLE "documents" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"about_contact_id" uuid NOT NULL,
	"type_id" uuid NOT NULL,
	"step_id" uuid,
	"status" text NOT NULL,
	"version" integer,
	"label" text,
	"translation_of" uuid,
	"changed_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "documents_translationOf_unique" UNIQUE("translation_of"),
	CONSTRAINT "documents_status" CHECK ("documents"."status" in ('requested', 'uploaded', 'approved', 'rejected', 'waived')),
	CONSTRAINT "documents_uploaded_has_version" CHECK ("documents"."status" in ('requested', 'waived') or "documents"."version" is not null)
);
--> statement-breakpoint
CREATE TABLE "version_files" (
	"document_id" uuid NOT NULL,
	"version" integer NOT NULL,
	"position" integer NOT NULL,
	"file_id" uuid NOT NULL,
	CONSTRAINT "version_files_document_id_version_position_pk" PRIMARY KEY("document_id","version","position")
);
--> statement-breakpoint
CREATE TABLE "event_changes" (
	"event_id" bigint NOT NULL,
	"field" text NOT NULL,
	"before" text,
	"after" text,
	CONSTRAINT "event_changes_event_id_field_pk" PRIMARY KEY("event_id","field")
);
--> statement-breakpoint
CREATE TABLE "events" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "events_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"type" text NOT NULL,
	"actor_id" uuid,
	"source" text NOT NULL,
	"contact_id" uuid,
	"data" jsonb NOT NULL,
	"at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "pending_events" (
	"event_id" bigint PRIMARY KEY NOT NULL,
	"retry_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "files" (
	"id" uuid PRIMARY KEY NOT NULL,
	"storage_key" text NOT NULL,
	"sha256" text NOT NULL,
	"size" integer NOT NULL,
	"sniffed_type" text NOT NULL,
	"name" text NOT NULL,
	"preview_of" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "files_storageKey_unique" UNIQUE("storage_key"),
	CONSTRAINT "files_previewOf_unique" UNIQUE("preview_of")
);
--> statement-breakpoint
CREATE TABLE "firm" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"product_name" text DEFAULT 'Trámite' NOT NULL,
	"company_name" text DEFAULT 'Ci Canadá' NOT NULL,
	"locale" text DEFAULT 'es-CO' NOT NULL,
	"time_zone" text DEFAULT 'America/Bogota' NOT NULL,
	"installed_at" timestamp (3) with time zone DEFAULT now() NOT NULL,
	"is_demo" boolean DEFAULT false NOT NULL,
	CONSTRAINT "firm_singleton" CHECK ("firm"."singleton")
);
--> statement-breakpoint
CREATE TABLE "event_log" (
	"position" bigint PRIMARY KEY NOT NULL,
	"topic" text NOT NULL,
	"payload" jsonb NOT NULL,
	"recipients" uuid[] NOT NULL,
	"personal" jsonb,
	"contact_id" uuid,
	"at" timestamp (3) with time zone DEFAULT now() NOT NULL
);
--> statement-breakpoint
CREATE TABLE "outbox" (
	"id" bigint PRIMARY KEY GENERATED ALWAYS AS IDENTITY (sequence name "outbox_id_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 9223372036854775807 START WITH 1 CACHE 1),
	"topic" text NOT NULL,
	"payload" jsonb NOT NULL,
	"recipients" uuid[] NOT NULL,
	"personal" jsonb,
	"contact_id" uuid
);
--> statement-breakpoint
CREATE TABLE "notifications" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"event_id" bigint NOT NULL,
	"contact_id" uuid,
	"rule" text NOT NULL,
	"titles" jsonb NOT NULL,
	"descriptions" jsonb NOT NULL,
	"link" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "notifications_eventId_rule_userId_unique" UNIQUE("event_id","rule","user_id")
);
--> statement-breakpoint
CREATE TABLE "deadlines" (
	"id" uuid PRIMARY KEY NOT NULL,
	"proceeding_id" uuid NOT NULL,
	"name" text NOT NULL,
	"due_on" date NOT NULL,
	"met_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "papers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"step_id" uuid NOT NULL,
	"contact_id" uuid NOT NULL,
	"direction" text NOT NULL,
	"title" text NOT NULL,
	"file_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "papers_direction" CHECK ("papers"."direction" in ('submitted', 'received'))
);
--> statement-breakpoint
CREATE TABLE "proceeding_members" (
	"proceeding_id" uuid NOT NULL,
	"contact_id" uuid NOT NULL,
	"role" text NOT NULL,
	CONSTRAINT "proceeding_members_proceeding_id_contact_id_pk" PRIMARY KEY("proceeding_id","contact_id"),
	CONSTRAINT "proceeding_members_role" CHECK ("proceeding_members"."role" in ('spouse', 'child', 'parent', 'sponsor', 'sponsored'))
);
--> statement-breakpoint
CREATE TABLE "proceedings" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"template_id" uuid NOT NULL,
	"number" integer GENERATED BY DEFAULT AS IDENTITY (sequence name "proceedings_number_seq" INCREMENT BY 1 MINVALUE 1 MAXVALUE 2147483647 START WITH 1001 CACHE 1),
	"name" text NOT NULL,
	"status" text NOT NULL,
	"file_number" text,
	"outcome" text,
	"outcome_note" text,
	"opened_at" timestamp (3) with time zone NOT NULL,
	"closed_at" timestamp (3) with time zone,
	CONSTRAINT "proceedings_number_unique" UNIQUE("number"),
	CONSTRAINT "proceedings_contactId_id_unique" UNIQUE("contact_id","id"),
	CONSTRAINT "proceedings_status" CHECK ("proceedings"."status" in ('open', 'closed')),
	CONSTRAINT "proceedings_outcome" CHECK ("proceedings"."outcome" in ('approved', 'refused', 'withdrawn', 'abandoned')),
	CONSTRAINT "proceedings_closed_has_outcome" CHECK (num_nonnulls("proceedings"."outcome", "proceedings"."closed_at") = case "proceedings"."status" when 'closed' then 2 else 0 end)
);
--> statement-breakpoint
CREATE TABLE "steps" (
	"id" uuid PRIMARY KEY NOT NULL,
	"proceeding_id" uuid NOT NULL,
	"contact_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"who_acts" text NOT NULL,
	"due_days" integer NOT NULL,
	"checklist" jsonb NOT NULL,
	"status" text NOT NULL,
	"assigned_to" uuid,
	"due_on" date,
	"done_at" timestamp (3) with time zone,
	"override_by" uuid,
	"override_reason" text,
	CONSTRAINT "steps_contactId_id_unique" UNIQUE("contact_id","id"),
	CONSTRAINT "steps_who_acts" CHECK ("steps"."who_acts" in ('firm', 'customer', 'authority')),
	CONSTRAINT "steps_status" CHECK ("steps"."status" in ('pending', 'active', 'done', 'skipped')),
	CONSTRAINT "steps_done_has_time" CHECK (("steps"."status" = 'done') = ("steps"."done_at" is not null)),
	CONSTRAINT "steps_override_has_reason" CHECK (("steps"."override_by" is null) = ("steps"."override_reason" is null))
);
--> statement-breakpoint
CREATE TABLE "rate_limits" (
	"key" text PRIMARY KEY NOT NULL,
	"points" integer DEFAULT 0 NOT NULL,
	"expire" bigint
);
--> statement-breakpoint
CREATE TABLE "template_documents" (
	"id" uuid PRIMARY KEY NOT NULL,
	"template_step_id" uuid NOT NULL,
	"type_id" uuid NOT NULL,
	"for_whom" text NOT NULL,
	"with_translation" boolean NOT NULL,
	CONSTRAINT "template_documents_once" UNIQUE("template_step_id","type_id","for_whom"),
	CONSTRAINT "template_documents_for_whom" CHECK ("template_documents"."for_whom" in ('principal', 'applicants', 'spouse', 'child', 'parent', 'sponsor'))
);
--> statement-breakpoint
CREATE TABLE "template_steps" (
	"id" uuid PRIMARY KEY NOT NULL,
	"template_id" uuid NOT NULL,
	"position" integer NOT NULL,
	"name" text NOT NULL,
	"due_days" integer NOT NULL,
	"who_acts" text NOT NULL,
	CONSTRAINT "template_steps_who_acts" CHECK ("template_steps"."who_acts" in ('firm', 'customer', 'authority')),
	CONSTRAINT "template_steps_due_days" CHECK ("template_steps"."due_days" >= 0)
);
--> statement-breakpoint
CREATE TABLE "templates" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"archived_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "one_time_tokens" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid,
	"purpose" text NOT NULL,
	"hash" text NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"spent_at" timestamp (3) with time zone,
	CONSTRAINT "one_time_tokens_hash_unique" UNIQUE("hash"),
	CONSTRAINT "one_time_tokens_purpose" CHECK ("one_time_tokens"."purpose" in ('first_run', 'set_password'))
);
--> statement-breakpoint
CREATE TABLE "sessions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"secret_hash" text NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"expires_at" timestamp (3) with time zone NOT NULL,
	"revoked_at" timestamp (3) with time zone,
	CONSTRAINT "sessions_secretHash_unique" UNIQUE("secret_hash")
);
--> statement-breakpoint
CREATE TABLE "users" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"email" text,
	"username" text,
	"first_name" text NOT NULL,
	"last_name" text,
	"name" text GENERATED ALWAYS AS (first_name || coalesce(' ' || last_name, '')) STORED NOT NULL,
	"password_hash" text,
	"contact_id" uuid,
	"administrator_id" uuid,
	"language" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"deactivated_at" timestamp (3) with time zone,
	CONSTRAINT "users_kind" CHECK ("users"."kind" in ('administrator', 'staff', 'portal')),
	CONSTRAINT "users_language" CHECK ("users"."language" in ('en', 'es', 'fr')),
	CONSTRAINT "users_portal_has_contact" CHECK (("users"."kind" = 'portal') = ("users"."contact_id" is not null))
);
--> statement-breakpoint
ALTER TABLE "contact_shares" ADD CONSTRAINT "contact_shares_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_shares" ADD CONSTRAINT "contact_shares_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_members" ADD CONSTRAINT "group_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "role_authorities" ADD CONSTRAINT "role_authorities_role_id_roles_id_fk" FOREIGN KEY ("role_id") REFERENCES "public"."roles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_roles" ADD CONSTRAINT "user_roles_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "user_roles" ADD CONSTRAINT "user_roles_role_id_roles_id_fk" FOREIGN KEY ("role_id") REFERENCES "public"."roles"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_reads" ADD CONSTRAINT "chat_reads_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chat_reads" ADD CONSTRAINT "chat_reads_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "chats" ADD CONSTRAINT "chats_step" FOREIGN KEY ("contact_id","step_id") REFERENCES "public"."steps"("contact_id","id") ON DELETE no action ON UPDATE cascade;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_chat_id_chats_id_fk" FOREIGN KEY ("chat_id") REFERENCES "public"."chats"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "messages" ADD CONSTRAINT "messages_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_notes" ADD CONSTRAINT "contact_notes_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_notes" ADD CONSTRAINT "contact_notes_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_tags" ADD CONSTRAINT "contact_tags_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "identities" ADD CONSTRAINT "identities_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "relations" ADD CONSTRAINT "relations_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "relations" ADD CONSTRAINT "relations_relative_id_contacts_id_fk" FOREIGN KEY ("relative_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "search_tokens" ADD CONSTRAINT "search_tokens_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_types" ADD CONSTRAINT "document_types_sample_file_id_files_id_fk" FOREIGN KEY ("sample_file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_versions" ADD CONSTRAINT "document_versions_document_id_documents_id_fk" FOREIGN KEY ("document_id") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_versions" ADD CONSTRAINT "document_versions_uploaded_by_users_id_fk" FOREIGN KEY ("uploaded_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_versions" ADD CONSTRAINT "document_versions_reviewed_by_users_id_fk" FOREIGN KEY ("reviewed_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "document_versions" ADD CONSTRAINT "document_versions_reused_from_documents_id_fk" FOREIGN KEY ("reused_from") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_about_contact_id_contacts_id_fk" FOREIGN KEY ("about_contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_type_id_document_types_id_fk" FOREIGN KEY ("type_id") REFERENCES "public"."document_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_translation_of_documents_id_fk" FOREIGN KEY ("translation_of") REFERENCES "public"."documents"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "documents" ADD CONSTRAINT "documents_step" FOREIGN KEY ("contact_id","step_id") REFERENCES "public"."steps"("contact_id","id") ON DELETE no action ON UPDATE cascade;--> statement-breakpoint
ALTER TABLE "version_files" ADD CONSTRAINT "version_files_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "version_files" ADD CONSTRAINT "version_files_version" FOREIGN KEY ("document_id","version") REFERENCES "public"."document_versions"("document_id","number") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "event_changes" ADD CONSTRAINT "event_changes_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_actor_id_users_id_fk" FOREIGN KEY ("actor_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "events" ADD CONSTRAINT "events_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "pending_events" ADD CONSTRAINT "pending_events_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "files" ADD CONSTRAINT "files_preview_of_files_id_fk" FOREIGN KEY ("preview_of") REFERENCES "public"."files"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_event_id_events_id_fk" FOREIGN KEY ("event_id") REFERENCES "public"."events"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notifications" ADD CONSTRAINT "notifications_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "deadlines" ADD CONSTRAINT "deadlines_proceeding_id_proceedings_id_fk" FOREIGN KEY ("proceeding_id") REFERENCES "public"."proceedings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "papers" ADD CONSTRAINT "papers_step" FOREIGN KEY ("contact_id","step_id") REFERENCES "public"."steps"("contact_id","id") ON DELETE no action ON UPDATE cascade;--> statement-breakpoint
ALTER TABLE "proceeding_members" ADD CONSTRAINT "proceeding_members_proceeding_id_proceedings_id_fk" FOREIGN KEY ("proceeding_id") REFERENCES "public"."proceedings"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proceeding_members" ADD CONSTRAINT "proceeding_members_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proceedings" ADD CONSTRAINT "proceedings_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "proceedings" ADD CONSTRAINT "proceedings_template_id_templates_id_fk" FOREIGN KEY ("template_id") REFERENCES "public"."templates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_override_by_users_id_fk" FOREIGN KEY ("override_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "steps" ADD CONSTRAINT "steps_proceeding" FOREIGN KEY ("contact_id","proceeding_id") REFERENCES "public"."proceedings"("contact_id","id") ON DELETE no action ON UPDATE cascade;--> statement-breakpoint
ALTER TABLE "template_documents" ADD CONSTRAINT "template_documents_template_step_id_template_steps_id_fk" FOREIGN KEY ("template_step_id") REFERENCES "public"."template_steps"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "template_documents" ADD CONSTRAINT "template_documents_type_id_document_types_id_fk" FOREIGN KEY ("type_id") REFERENCES "public"."document_types"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "template_steps" ADD CONSTRAINT "template_steps_template_id_templates_id_fk" FOREIGN KEY ("template_id") REFERENCES "public"."templates"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "one_time_tokens" ADD CONSTRAINT "one_time_tokens_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "sessions" ADD CONSTRAINT "sessions_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "users" ADD CONSTRAINT "users_administrator_id_users_id_fk" FOREIGN KEY ("administrator_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "contact_shares_group_id_contact_id_index" ON "contact_shares" USING btree ("group_id","contact_id");--> statement-breakpoint
CREATE INDEX "group_members_user_id_group_id_index" ON "group_members" USING btree ("user_id","group_id");--> statement-breakpoint
CREATE INDEX "role_authorities_authority_role_id_index" ON "role_authorities" USING btree ("authority","role_id");--> statement-breakpoint
CREATE INDEX "user_roles_role_id_user_id_index" ON "user_roles" USING btree ("role_id","user_id");--> statement-breakpoint
CREATE INDEX "chat_reads_user_id_index" ON "chat_reads" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "chats_contact_id_index" ON "chats" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "chats_assigned_to_index" ON "chats" USING btree ("assigned_to");--> statement-breakpoint
CREATE INDEX "chats_last_message_at_id_index" ON "chats" USING btree ("last_message_at","id");--> statement-breakpoint
CREATE INDEX "chats_waiting" ON "chats" USING btree ("waiting_since") WHERE "chats"."waiting_since" is not null;--> statement-breakpoint
CREATE INDEX "messages_author_id_index" ON "messages" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "messages_file_id_index" ON "messages" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "contact_notes_contact_id_index" ON "contact_notes" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "contact_notes_author_id_index" ON "contact_notes" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "contact_tags_tag_contact_id_index" ON "contact_tags" USING btree ("tag","contact_id");--> statement-breakpoint
CREATE INDEX "contacts_name_key_id_index" ON "contacts" USING btree ("name_key","id");--> statement-breakpoint
CREATE INDEX "contacts_created_at_id_index" ON "contacts" USING btree ("created_at","id");--> statement-breakpoint
CREATE INDEX "contacts_assigned_to_name_key_index" ON "contacts" USING btree ("assigned_to","name_key");--> statement-breakpoint
CREATE UNIQUE INDEX "identities_primary" ON "identities" USING btree ("contact_id","kind") WHERE "identities"."is_primary";--> statement-breakpoint
CREATE INDEX "identities_match_key_index" ON "identities" USING btree ("match_key");--> statement-breakpoint
CREATE INDEX "relations_relative_id_index" ON "relations" USING btree ("relative_id");--> statement-breakpoint
CREATE UNIQUE INDEX "relations_pair" ON "relations" USING btree (least("contact_id", "relative_id"),greatest("contact_id", "relative_id"));--> statement-breakpoint
CREATE INDEX "search_tokens_range" ON "search_tokens" USING btree ("token","contact_id","name_key");--> statement-breakpoint
CREATE INDEX "search_tokens_contact_id_index" ON "search_tokens" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "document_types_sample_file_id_index" ON "document_types" USING btree ("sample_file_id");--> statement-breakpoint
CREATE INDEX "document_versions_uploaded_by_index" ON "document_versions" USING btree ("uploaded_by");--> statement-breakpoint
CREATE INDEX "document_versions_reviewed_by_index" ON "document_versions" USING btree ("reviewed_by");--> statement-breakpoint
CREATE INDEX "document_versions_reused_from_index" ON "document_versions" USING btree ("reused_from");--> statement-breakpoint
CREATE INDEX "documents_contact_id_index" ON "documents" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "documents_step_id_index" ON "documents" USING btree ("step_id");--> statement-breakpoint
CREATE INDEX "documents_about_contact_id_index" ON "documents" USING btree ("about_contact_id");--> statement-breakpoint
CREATE INDEX "documents_type_id_index" ON "documents" USING btree ("type_id");--> statement-breakpoint
CREATE INDEX "documents_to_review" ON "documents" USING btree ("changed_at","id") WHERE "documents"."status" = 'uploaded';--> statement-breakpoint
CREATE INDEX "version_files_file_id_index" ON "version_files" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "events_contact_id_id_index" ON "events" USING btree ("contact_id","id");--> statement-breakpoint
CREATE INDEX "events_actor_id_id_index" ON "events" USING btree ("actor_id","id");--> statement-breakpoint
CREATE INDEX "event_log_topic_position_index" ON "event_log" USING btree ("topic","position");--> statement-breakpoint
CREATE INDEX "notifications_user_id_created_at_index" ON "notifications" USING btree ("user_id","created_at");--> statement-breakpoint
CREATE INDEX "notifications_contact_id_index" ON "notifications" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "deadlines_proceeding_id_index" ON "deadlines" USING btree ("proceeding_id");--> statement-breakpoint
CREATE INDEX "deadlines_due_on_index" ON "deadlines" USING btree ("due_on");--> statement-breakpoint
CREATE INDEX "papers_contact_id_step_id_index" ON "papers" USING btree ("contact_id","step_id");--> statement-breakpoint
CREATE INDEX "papers_file_id_index" ON "papers" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "proceeding_members_contact_id_index" ON "proceeding_members" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "proceedings_template_id_status_index" ON "proceedings" USING btree ("template_id","status");--> statement-breakpoint
CREATE INDEX "proceedings_file_number" ON "proceedings" USING btree (lower("file_number") text_pattern_ops);--> statement-breakpoint
CREATE INDEX "steps_assigned_to_index" ON "steps" USING btree ("assigned_to");--> statement-breakpoint
CREATE INDEX "steps_override_by_index" ON "steps" USING btree ("override_by");--> statement-breakpoint
CREATE INDEX "steps_active_due" ON "steps" USING btree ("due_on") WHERE "steps"."status" = 'active';--> statement-breakpoint
CREATE INDEX "template_documents_type_id_index" ON "template_documents" USING btree ("type_id");--> statement-breakpoint
CREATE INDEX "one_time_tokens_user_id_index" ON "one_time_tokens" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "sessions_user_id_index" ON "sessions" USING btree ("user_id");--> statement-breakpoint
CREATE UNIQUE INDEX "users_email" ON "users" USING btree (lower("email"));--> statement-breakpoint
CREATE UNIQUE INDEX "users_active_contact" ON "users" USING btree ("contact_id") WHERE "users"."deactivated_at" is null;--> statement-breakpoint
CREATE INDEX "users_contact_id_index" ON "users" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "users_administrator_id_index" ON "users" USING btree ("administrator_id");--> statement-breakpoint
CREATE INDEX "users_kind_index" ON "users" USING btree ("kind");