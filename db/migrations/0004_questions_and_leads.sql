CREATE TABLE "answers" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"about_contact_id" uuid NOT NULL,
	"entry_id" uuid,
	"question_id" uuid NOT NULL,
	"value" jsonb NOT NULL,
	"file_id" uuid,
	"answered_by" uuid,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "answers_slot" UNIQUE NULLS NOT DISTINCT("contact_id","about_contact_id","entry_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "inquiries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"fingerprint" text NOT NULL,
	"category_id" uuid,
	"first_name" text NOT NULL,
	"last_name" text,
	"email" text,
	"phone" text,
	"message" text,
	"language" text NOT NULL,
	"answers" jsonb NOT NULL,
	"consent" jsonb NOT NULL,
	"source_id" uuid,
	"utm" jsonb NOT NULL,
	"referrer" text,
	"status" text NOT NULL,
	"group_id" uuid,
	"assigned_to" uuid,
	"contact_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "inquiries_fingerprint_unique" UNIQUE("fingerprint"),
	CONSTRAINT "inquiries_status" CHECK ("inquiries"."status" in ('new', 'replied', 'converted', 'spam')),
	CONSTRAINT "inquiries_language" CHECK ("inquiries"."language" in ('en', 'es', 'fr')),
	CONSTRAINT "inquiries_reachable" CHECK ("inquiries"."email" is not null or "inquiries"."phone" is not null),
	CONSTRAINT "inquiries_converted" CHECK (("inquiries"."status" = 'converted') = ("inquiries"."contact_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "inquiry_replies" (
	"id" uuid PRIMARY KEY NOT NULL,
	"inquiry_id" uuid NOT NULL,
	"author_id" uuid NOT NULL,
	"body" text NOT NULL,
	"mail_id" uuid,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "lead_sources" (
	"id" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"names" jsonb NOT NULL,
	"group_id" uuid,
	"rotates" boolean DEFAULT true NOT NULL,
	"last_assigned_to" uuid,
	"archived_at" timestamp (3) with time zone,
	CONSTRAINT "lead_sources_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "lead_stages" (
	"id" uuid PRIMARY KEY NOT NULL,
	"names" jsonb NOT NULL,
	"kind" text NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "lead_stages_kind" CHECK ("lead_stages"."kind" in ('open', 'lost'))
);
--> statement-breakpoint
CREATE TABLE "contact_modules" (
	"id" uuid PRIMARY KEY NOT NULL,
	"names" jsonb NOT NULL,
	"descriptions" jsonb NOT NULL,
	"category_id" uuid,
	"audience" text NOT NULL,
	"is_repeating" boolean NOT NULL,
	"is_for_family" boolean NOT NULL,
	"start_question_id" uuid,
	"end_question_id" uuid,
	"position" integer NOT NULL,
	"archived_at" timestamp (3) with time zone,
	CONSTRAINT "contact_modules_audience" CHECK ("contact_modules"."audience" in ('staff', 'customer'))
);
--> statement-breakpoint
CREATE TABLE "module_entries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"module_id" uuid NOT NULL,
	"contact_id" uuid NOT NULL,
	"about_contact_id" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "module_entries_id_contactId_unique" UNIQUE("id","contact_id")
);
--> statement-breakpoint
CREATE TABLE "module_questions" (
	"module_id" uuid NOT NULL,
	"question_id" uuid NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "module_questions_module_id_question_id_pk" PRIMARY KEY("module_id","question_id")
);
--> statement-breakpoint
CREATE TABLE "form_categories" (
	"id" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"names" jsonb NOT NULL,
	"descriptions" jsonb NOT NULL,
	"is_public" boolean NOT NULL,
	"position" integer NOT NULL,
	CONSTRAINT "form_categories_code_unique" UNIQUE("code")
);
--> statement-breakpoint
CREATE TABLE "list_options" (
	"list_id" uuid NOT NULL,
	"code" text NOT NULL,
	"names" jsonb NOT NULL,
	"position" integer NOT NULL,
	"retired_at" timestamp (3) with time zone,
	CONSTRAINT "list_options_list_id_code_pk" PRIMARY KEY("list_id","code")
);
--> statement-breakpoint
CREATE TABLE "option_lists" (
	"id" uuid PRIMARY KEY NOT NULL,
	"names" jsonb NOT NULL,
	"is_alphabetical" boolean NOT NULL
);
--> statement-breakpoint
CREATE TABLE "questions" (
	"id" uuid PRIMARY KEY NOT NULL,
	"code" text NOT NULL,
	"type" text NOT NULL,
	"labels" jsonb NOT NULL,
	"helps" jsonb NOT NULL,
	"list_id" uuid,
	"is_required" boolean NOT NULL,
	"validation" jsonb NOT NULL,
	"condition" jsonb,
	"contact_field" text,
	"category_id" uuid,
	"position" integer NOT NULL,
	"archived_at" timestamp (3) with time zone,
	CONSTRAINT "questions_code_unique" UNIQUE("code"),
	CONSTRAINT "questions_type" CHECK ("questions"."type" in ('text', 'long_text', 'number', 'money', 'date', 'yes_no', 'one_of', 'several_of', 'email', 'phone', 'file')),
	CONSTRAINT "questions_contact_field" CHECK ("questions"."contact_field" in ('birthDate', 'phone', 'address', 'city', 'nationality')),
	CONSTRAINT "questions_list" CHECK (("questions"."type" in ('one_of', 'several_of')) = ("questions"."list_id" is not null))
);
--> statement-breakpoint
CREATE TABLE "assessments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"as_of" date NOT NULL,
	"total" double precision NOT NULL,
	"verdict" text NOT NULL,
	"snapshot" jsonb NOT NULL,
	"made_by" uuid,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "assessments_verdict" CHECK ("assessments"."verdict" in ('approved', 'review', 'rejected', 'ineligible', 'incomplete'))
);
--> statement-breakpoint
CREATE TABLE "group_questions" (
	"question_id" uuid PRIMARY KEY NOT NULL,
	"group_id" uuid NOT NULL,
	"position" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "rating_groups" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL,
	"translations" jsonb NOT NULL,
	"description" text,
	"description_translations" jsonb NOT NULL,
	"approve_score" double precision DEFAULT 0 NOT NULL,
	"reject_score" double precision DEFAULT 0 NOT NULL,
	"cap" double precision,
	"priority" integer NOT NULL,
	"icon" text,
	"image_link" text,
	"image_id" uuid,
	"deletable" boolean DEFAULT true NOT NULL,
	"enabling_questions" boolean DEFAULT false NOT NULL,
	"enabling_question_id" uuid,
	"category_id" uuid,
	CONSTRAINT "rating_groups_thresholds" CHECK ("rating_groups"."reject_score" <= "rating_groups"."approve_score"),
	CONSTRAINT "rating_groups_enabling" CHECK (not "rating_groups"."enabling_questions" or "rating_groups"."enabling_question_id" is not null)
);
--> statement-breakpoint
CREATE TABLE "rating_matrix" (
	"singleton" boolean PRIMARY KEY DEFAULT true NOT NULL,
	"approve_score" double precision DEFAULT 0 NOT NULL,
	"reject_score" double precision DEFAULT 0 NOT NULL,
	CONSTRAINT "rating_matrix_singleton" CHECK ("rating_matrix"."singleton"),
	CONSTRAINT "rating_matrix_thresholds" CHECK ("rating_matrix"."reject_score" <= "rating_matrix"."approve_score")
);
--> statement-breakpoint
CREATE TABLE "saved_steps" (
	"contact_id" uuid NOT NULL,
	"group_id" uuid NOT NULL,
	"at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "saved_steps_contact_id_group_id_pk" PRIMARY KEY("contact_id","group_id")
);
--> statement-breakpoint
CREATE TABLE "score_rules" (
	"id" uuid PRIMARY KEY NOT NULL,
	"group_id" uuid NOT NULL,
	"names" jsonb NOT NULL,
	"definition" jsonb NOT NULL,
	"cap" double precision
);
--> statement-breakpoint
CREATE TABLE "saved_views" (
	"id" uuid PRIMARY KEY NOT NULL,
	"user_id" uuid NOT NULL,
	"list" text NOT NULL,
	"name" text NOT NULL,
	"query" text NOT NULL,
	"is_shared" boolean NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "saved_views_userId_list_name_unique" UNIQUE("user_id","list","name")
);
--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "source_id" uuid;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "utm" jsonb;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "stage_id" uuid;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "stage_since" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "lost_reason" text;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "converted_at" timestamp (3) with time zone;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "score" double precision;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "verdict" text;--> statement-breakpoint
ALTER TABLE "contacts" ADD COLUMN "score_key" integer GENERATED ALWAYS AS (coalesce(round(score * 100), -2000000000)) STORED NOT NULL;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_about_contact_id_contacts_id_fk" FOREIGN KEY ("about_contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_answered_by_users_id_fk" FOREIGN KEY ("answered_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "answers" ADD CONSTRAINT "answers_entry" FOREIGN KEY ("entry_id","contact_id") REFERENCES "public"."module_entries"("id","contact_id") ON DELETE no action ON UPDATE cascade;--> statement-breakpoint
ALTER TABLE "inquiries" ADD CONSTRAINT "inquiries_category_id_form_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."form_categories"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiries" ADD CONSTRAINT "inquiries_source_id_lead_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "public"."lead_sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiries" ADD CONSTRAINT "inquiries_group_id_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."groups"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiries" ADD CONSTRAINT "inquiries_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiries" ADD CONSTRAINT "inquiries_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiry_replies" ADD CONSTRAINT "inquiry_replies_inquiry_id_inquiries_id_fk" FOREIGN KEY ("inquiry_id") REFERENCES "public"."inquiries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiry_replies" ADD CONSTRAINT "inquiry_replies_author_id_users_id_fk" FOREIGN KEY ("author_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inquiry_replies" ADD CONSTRAINT "inquiry_replies_mail_id_mails_id_fk" FOREIGN KEY ("mail_id") REFERENCES "public"."mails"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "lead_sources" ADD CONSTRAINT "lead_sources_last_assigned_to_users_id_fk" FOREIGN KEY ("last_assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_modules" ADD CONSTRAINT "contact_modules_category_id_form_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."form_categories"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_modules" ADD CONSTRAINT "contact_modules_start_question_id_questions_id_fk" FOREIGN KEY ("start_question_id") REFERENCES "public"."questions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contact_modules" ADD CONSTRAINT "contact_modules_end_question_id_questions_id_fk" FOREIGN KEY ("end_question_id") REFERENCES "public"."questions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "module_entries" ADD CONSTRAINT "module_entries_module_id_contact_modules_id_fk" FOREIGN KEY ("module_id") REFERENCES "public"."contact_modules"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "module_entries" ADD CONSTRAINT "module_entries_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "module_entries" ADD CONSTRAINT "module_entries_about_contact_id_contacts_id_fk" FOREIGN KEY ("about_contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "module_questions" ADD CONSTRAINT "module_questions_module_id_contact_modules_id_fk" FOREIGN KEY ("module_id") REFERENCES "public"."contact_modules"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "module_questions" ADD CONSTRAINT "module_questions_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "list_options" ADD CONSTRAINT "list_options_list_id_option_lists_id_fk" FOREIGN KEY ("list_id") REFERENCES "public"."option_lists"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_list_id_option_lists_id_fk" FOREIGN KEY ("list_id") REFERENCES "public"."option_lists"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "questions" ADD CONSTRAINT "questions_category_id_form_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."form_categories"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assessments" ADD CONSTRAINT "assessments_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "assessments" ADD CONSTRAINT "assessments_made_by_users_id_fk" FOREIGN KEY ("made_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_questions" ADD CONSTRAINT "group_questions_question_id_questions_id_fk" FOREIGN KEY ("question_id") REFERENCES "public"."questions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "group_questions" ADD CONSTRAINT "group_questions_group_id_rating_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."rating_groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_groups" ADD CONSTRAINT "rating_groups_image_id_files_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_groups" ADD CONSTRAINT "rating_groups_enabling_question_id_questions_id_fk" FOREIGN KEY ("enabling_question_id") REFERENCES "public"."questions"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "rating_groups" ADD CONSTRAINT "rating_groups_category_id_form_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."form_categories"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_steps" ADD CONSTRAINT "saved_steps_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_steps" ADD CONSTRAINT "saved_steps_group_id_rating_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."rating_groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "score_rules" ADD CONSTRAINT "score_rules_group_id_rating_groups_id_fk" FOREIGN KEY ("group_id") REFERENCES "public"."rating_groups"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "saved_views" ADD CONSTRAINT "saved_views_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "answers_question_id_contact_id_index" ON "answers" USING btree ("question_id","contact_id");--> statement-breakpoint
CREATE INDEX "answers_about_contact_id_index" ON "answers" USING btree ("about_contact_id");--> statement-breakpoint
CREATE INDEX "answers_entry_id_index" ON "answers" USING btree ("entry_id");--> statement-breakpoint
CREATE INDEX "answers_file_id_index" ON "answers" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "answers_answered_by_index" ON "answers" USING btree ("answered_by");--> statement-breakpoint
CREATE INDEX "inquiries_status_created_at_id_index" ON "inquiries" USING btree ("status","created_at","id");--> statement-breakpoint
CREATE INDEX "inquiries_category_id_index" ON "inquiries" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "inquiries_source_id_index" ON "inquiries" USING btree ("source_id");--> statement-breakpoint
CREATE INDEX "inquiries_group_id_index" ON "inquiries" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "inquiries_assigned_to_index" ON "inquiries" USING btree ("assigned_to");--> statement-breakpoint
CREATE INDEX "inquiries_contact_id_index" ON "inquiries" USING btree ("contact_id");--> statement-breakpoint
CREATE INDEX "inquiry_replies_inquiry_id_index" ON "inquiry_replies" USING btree ("inquiry_id");--> statement-breakpoint
CREATE INDEX "inquiry_replies_author_id_index" ON "inquiry_replies" USING btree ("author_id");--> statement-breakpoint
CREATE INDEX "inquiry_replies_mail_id_index" ON "inquiry_replies" USING btree ("mail_id");--> statement-breakpoint
CREATE INDEX "lead_sources_group_id_index" ON "lead_sources" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "lead_sources_last_assigned_to_index" ON "lead_sources" USING btree ("last_assigned_to");--> statement-breakpoint
CREATE INDEX "contact_modules_category_id_index" ON "contact_modules" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "contact_modules_start_question_id_index" ON "contact_modules" USING btree ("start_question_id");--> statement-breakpoint
CREATE INDEX "contact_modules_end_question_id_index" ON "contact_modules" USING btree ("end_question_id");--> statement-breakpoint
CREATE INDEX "module_entries_contact_id_module_id_index" ON "module_entries" USING btree ("contact_id","module_id");--> statement-breakpoint
CREATE INDEX "module_entries_about_contact_id_index" ON "module_entries" USING btree ("about_contact_id");--> statement-breakpoint
CREATE INDEX "module_entries_module_id_index" ON "module_entries" USING btree ("module_id");--> statement-breakpoint
CREATE INDEX "module_questions_question_id_index" ON "module_questions" USING btree ("question_id");--> statement-breakpoint
CREATE INDEX "questions_list_id_index" ON "questions" USING btree ("list_id");--> statement-breakpoint
CREATE INDEX "questions_category_id_index" ON "questions" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "assessments_contact_id_at_index" ON "assessments" USING btree ("contact_id","at");--> statement-breakpoint
CREATE INDEX "assessments_made_by_index" ON "assessments" USING btree ("made_by");--> statement-breakpoint
CREATE INDEX "group_questions_group_id_index" ON "group_questions" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "rating_groups_image_id_index" ON "rating_groups" USING btree ("image_id");--> statement-breakpoint
CREATE INDEX "rating_groups_enabling_question_id_index" ON "rating_groups" USING btree ("enabling_question_id");--> statement-breakpoint
CREATE INDEX "rating_groups_category_id_index" ON "rating_groups" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "saved_steps_group_id_index" ON "saved_steps" USING btree ("group_id");--> statement-breakpoint
CREATE INDEX "score_rules_group_id_index" ON "score_rules" USING btree ("group_id");--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_source_id_lead_sources_id_fk" FOREIGN KEY ("source_id") REFERENCES "public"."lead_sources"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_stage_id_lead_stages_id_fk" FOREIGN KEY ("stage_id") REFERENCES "public"."lead_stages"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "contacts_source_id_index" ON "contacts" USING btree ("source_id");--> statement-breakpoint
CREATE INDEX "contacts_stage_id_created_at_id_index" ON "contacts" USING btree ("stage_id","created_at","id");--> statement-breakpoint
CREATE INDEX "contacts_score_key_id_index" ON "contacts" USING btree ("score_key","id");--> statement-breakpoint
ALTER TABLE "contacts" ADD CONSTRAINT "contacts_verdict" CHECK ("contacts"."verdict" in ('approved', 'review', 'rejected', 'ineligible', 'incomplete'));