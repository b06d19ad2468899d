CREATE TABLE "address_entries" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"avatar" text,
	"background" text,
	"emails" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"phone_numbers" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"title" text,
	"company" text,
	"birthday" timestamp (3) with time zone,
	"address" text,
	"notes" text,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "address_tags" (
	"item_id" uuid NOT NULL,
	"label_id" uuid NOT NULL,
	CONSTRAINT "address_tags_item_id_label_id_pk" PRIMARY KEY("item_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "coin_prices" (
	"coin_id" uuid NOT NULL,
	"day" date NOT NULL,
	"price" numeric(38, 18) NOT NULL,
	"currency" text NOT NULL,
	CONSTRAINT "coin_prices_coin_id_day_pk" PRIMARY KEY("coin_id","day"),
	CONSTRAINT "coin_prices_price" CHECK ("coin_prices"."price" >= 0)
);
--> statement-breakpoint
CREATE TABLE "coins" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"symbol" text NOT NULL,
	"name" text NOT NULL,
	"is_watched" boolean NOT NULL,
	CONSTRAINT "coins_ownerId_symbol_unique" UNIQUE("owner_id","symbol")
);
--> statement-breakpoint
CREATE TABLE "wallets" (
	"id" uuid PRIMARY KEY NOT NULL,
	"coin_id" uuid NOT NULL,
	"name" text NOT NULL,
	"amount" numeric(38, 18) NOT NULL,
	CONSTRAINT "wallets_amount" CHECK ("wallets"."amount" >= 0)
);
--> statement-breakpoint
CREATE TABLE "budgets" (
	"category_id" uuid NOT NULL,
	"month" date NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	CONSTRAINT "budgets_category_id_month_pk" PRIMARY KEY("category_id","month"),
	CONSTRAINT "budgets_amount" CHECK ("budgets"."amount" >= 0),
	CONSTRAINT "budgets_month" CHECK (extract(day from "budgets"."month") = 1)
);
--> statement-breakpoint
CREATE TABLE "expense_categories" (
	"id" uuid PRIMARY KEY NOT NULL,
	"name" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "expenses" (
	"id" uuid PRIMARY KEY NOT NULL,
	"category_id" uuid NOT NULL,
	"description" text NOT NULL,
	"amount" bigint NOT NULL,
	"currency" text NOT NULL,
	"day" date NOT NULL,
	"is_paid" boolean NOT NULL,
	"client_key" text,
	"created_by" uuid NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "expenses_clientKey_unique" UNIQUE("client_key"),
	CONSTRAINT "expenses_amount" CHECK ("expenses"."amount" > 0)
);
--> statement-breakpoint
CREATE TABLE "file_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"folder_id" uuid,
	"name" text NOT NULL,
	"file_id" uuid,
	"description" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	"modified_at" timestamp (3) with time zone NOT NULL,
	"trashed_at" timestamp (3) with time zone,
	CONSTRAINT "file_items_fileId_unique" UNIQUE("file_id")
);
--> statement-breakpoint
CREATE TABLE "filed_mails" (
	"id" uuid PRIMARY KEY NOT NULL,
	"contact_id" uuid NOT NULL,
	"key" text NOT NULL,
	"from" text NOT NULL,
	"to" text NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"attachment_names" text[] NOT NULL,
	"date" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "help_articles" (
	"id" uuid PRIMARY KEY NOT NULL,
	"category_id" uuid NOT NULL,
	"slug" text NOT NULL,
	"audience" text NOT NULL,
	"titles" jsonb NOT NULL,
	"subtitles" jsonb NOT NULL,
	"bodies" jsonb NOT NULL,
	"position" integer NOT NULL,
	"shipped_key" text,
	"edited_at" timestamp (3) with time zone,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "help_articles_shippedKey_unique" UNIQUE("shipped_key"),
	CONSTRAINT "help_articles_audience" CHECK ("help_articles"."audience" in ('staff', 'customers', 'everyone'))
);
--> statement-breakpoint
CREATE TABLE "help_categories" (
	"id" uuid PRIMARY KEY NOT NULL,
	"kind" text NOT NULL,
	"slug" text NOT NULL,
	"titles" jsonb NOT NULL,
	"position" integer NOT NULL,
	"shipped_key" text,
	"edited_at" timestamp (3) with time zone,
	"deleted_at" timestamp (3) with time zone,
	CONSTRAINT "help_categories_shippedKey_unique" UNIQUE("shipped_key"),
	CONSTRAINT "help_categories_kind" CHECK ("help_categories"."kind" in ('faq', 'guide'))
);
--> statement-breakpoint
CREATE TABLE "inventory_images" (
	"file_id" uuid PRIMARY KEY NOT NULL,
	"item_id" uuid NOT NULL,
	"position" integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inventory_items" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"name" text NOT NULL,
	"name_key" text NOT NULL,
	"description" text,
	"category_id" uuid,
	"brand_id" uuid,
	"vendor_id" uuid,
	"sku" text,
	"barcode" text,
	"stock" integer,
	"reserved" integer,
	"currency" text NOT NULL,
	"cost" bigint,
	"base_price" bigint,
	"price" bigint,
	"tax_percent" numeric(5, 2),
	"weight" numeric(12, 3),
	"active" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "inventory_tags" (
	"item_id" uuid NOT NULL,
	"label_id" uuid NOT NULL,
	CONSTRAINT "inventory_tags_item_id_label_id_pk" PRIMARY KEY("item_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "inventory_terms" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"kind" text NOT NULL,
	"parent_id" uuid,
	"name" text NOT NULL,
	"slug" text NOT NULL,
	CONSTRAINT "inventory_terms_ownerId_kind_slug_unique" UNIQUE("owner_id","kind","slug"),
	CONSTRAINT "inventory_terms_kind" CHECK ("inventory_terms"."kind" in ('category', 'brand', 'vendor'))
);
--> statement-breakpoint
CREATE TABLE "labels" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"app" text NOT NULL,
	"title" text NOT NULL,
	"slug" text,
	"color" text,
	CONSTRAINT "labels_app" CHECK ("labels"."app" in ('addressBook', 'inventory', 'fileManager', 'mailbox', 'notes', 'scrumboard', 'todos', 'helpCenter', 'activities', 'icons', 'project', 'analytics', 'finance', 'crypto'))
);
--> statement-breakpoint
CREATE TABLE "fetched_mails" (
	"owner_id" uuid NOT NULL,
	"key" text NOT NULL,
	CONSTRAINT "fetched_mails_owner_id_key_pk" PRIMARY KEY("owner_id","key")
);
--> statement-breakpoint
CREATE TABLE "mail_accounts" (
	"owner_id" uuid PRIMARY KEY NOT NULL,
	"address" text NOT NULL,
	"username" text NOT NULL,
	"sealed_password" text NOT NULL,
	"imap_host" text NOT NULL,
	"imap_port" integer NOT NULL,
	"imap_security" text NOT NULL,
	"smtp_host" text NOT NULL,
	"smtp_port" integer NOT NULL,
	"smtp_security" text NOT NULL,
	"cursors" jsonb DEFAULT '{}'::jsonb NOT NULL,
	"checked_at" timestamp (3) with time zone,
	"due_at" timestamp (3) with time zone,
	"failures" integer DEFAULT 0 NOT NULL,
	"problem" text,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "mail_accounts_imap_security" CHECK ("mail_accounts"."imap_security" in ('tls', 'starttls', 'none')),
	CONSTRAINT "mail_accounts_smtp_security" CHECK ("mail_accounts"."smtp_security" in ('tls', 'starttls', 'none'))
);
--> statement-breakpoint
CREATE TABLE "mailbox_attachments" (
	"id" uuid PRIMARY KEY NOT NULL,
	"mail_id" uuid NOT NULL,
	"file_id" uuid NOT NULL,
	"content_id" text
);
--> statement-breakpoint
CREATE TABLE "mailbox_labels" (
	"item_id" uuid NOT NULL,
	"label_id" uuid NOT NULL,
	CONSTRAINT "mailbox_labels_item_id_label_id_pk" PRIMARY KEY("item_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "mailbox_mails" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"folder" text NOT NULL,
	"home_folder" text NOT NULL,
	"message_id" text,
	"references" text[] DEFAULT '{}' NOT NULL,
	"from" jsonb NOT NULL,
	"from_user_id" uuid,
	"to" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"cc" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"bcc" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"reply_to" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"subject" text NOT NULL,
	"text" text NOT NULL,
	"html" text,
	"search_key" text NOT NULL,
	"date" timestamp (3) with time zone NOT NULL,
	"starred" boolean DEFAULT false NOT NULL,
	"important" boolean DEFAULT false NOT NULL,
	"unread" boolean NOT NULL,
	"status" text,
	"status_at" timestamp (3) with time zone,
	"attempts" integer DEFAULT 0 NOT NULL,
	"problem" text,
	CONSTRAINT "mailbox_mails_folder" CHECK ("mailbox_mails"."folder" in ('inbox', 'sent', 'drafts', 'spam', 'trash')),
	CONSTRAINT "mailbox_mails_home_folder" CHECK ("mailbox_mails"."home_folder" in ('inbox', 'sent', 'drafts', 'spam', 'trash')),
	CONSTRAINT "mailbox_mails_status" CHECK ("mailbox_mails"."status" in ('queued', 'sending', 'sent', 'failed', 'unknown', 'unsent', 'withheld'))
);
--> statement-breakpoint
CREATE TABLE "mailbox_settings" (
	"owner_id" uuid PRIMARY KEY NOT NULL,
	"message_layout" text NOT NULL,
	"signature" text
);
--> statement-breakpoint
CREATE TABLE "note_labels" (
	"item_id" uuid NOT NULL,
	"label_id" uuid NOT NULL,
	CONSTRAINT "note_labels_item_id_label_id_pk" PRIMARY KEY("item_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "notes" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"title" text NOT NULL,
	"content" text NOT NULL,
	"tasks" jsonb,
	"search_key" text NOT NULL,
	"image_id" uuid,
	"reminder" timestamp (3) with time zone,
	"reminded_at" timestamp (3) with time zone,
	"archived" boolean DEFAULT false NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	"updated_at" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "page_views" (
	"day" date NOT NULL,
	"page" text NOT NULL,
	"visitor_key" text NOT NULL,
	"contact_id" uuid,
	"is_returning" boolean,
	"language" text NOT NULL,
	"views" integer NOT NULL,
	CONSTRAINT "page_views_day_visitor_key_page_pk" PRIMARY KEY("day","visitor_key","page")
);
--> statement-breakpoint
CREATE TABLE "board_cards" (
	"id" uuid PRIMARY KEY NOT NULL,
	"board_id" uuid NOT NULL,
	"list_id" uuid NOT NULL,
	"position" double precision NOT NULL,
	"title" text NOT NULL,
	"description" text,
	"due_date" timestamp (3) with time zone
);
--> statement-breakpoint
CREATE TABLE "board_labels" (
	"id" uuid PRIMARY KEY NOT NULL,
	"board_id" uuid NOT NULL,
	"title" text NOT NULL
);
--> statement-breakpoint
CREATE TABLE "board_lists" (
	"id" uuid PRIMARY KEY NOT NULL,
	"board_id" uuid NOT NULL,
	"position" double precision NOT NULL,
	"title" text NOT NULL,
	CONSTRAINT "board_lists_boardId_id_unique" UNIQUE("board_id","id")
);
--> statement-breakpoint
CREATE TABLE "board_members" (
	"board_id" uuid NOT NULL,
	"user_id" uuid NOT NULL,
	CONSTRAINT "board_members_board_id_user_id_pk" PRIMARY KEY("board_id","user_id")
);
--> statement-breakpoint
CREATE TABLE "boards" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"title" text NOT NULL,
	"description" text,
	"icon" text,
	"last_activity" timestamp (3) with time zone NOT NULL
);
--> statement-breakpoint
CREATE TABLE "card_labels" (
	"card_id" uuid NOT NULL,
	"label_id" uuid NOT NULL,
	CONSTRAINT "card_labels_card_id_label_id_pk" PRIMARY KEY("card_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "todo_tags" (
	"item_id" uuid NOT NULL,
	"label_id" uuid NOT NULL,
	CONSTRAINT "todo_tags_item_id_label_id_pk" PRIMARY KEY("item_id","label_id")
);
--> statement-breakpoint
CREATE TABLE "todos" (
	"id" uuid PRIMARY KEY NOT NULL,
	"owner_id" uuid NOT NULL,
	"type" text NOT NULL,
	"title" text NOT NULL,
	"notes" text,
	"completed" boolean DEFAULT false NOT NULL,
	"due_date" timestamp (3) with time zone,
	"priority" integer DEFAULT 1 NOT NULL,
	"assigned_to" uuid,
	"sub_tasks" jsonb DEFAULT '[]'::jsonb NOT NULL,
	"order" integer NOT NULL,
	"created_at" timestamp (3) with time zone NOT NULL,
	CONSTRAINT "todos_type" CHECK ("todos"."type" in ('task', 'section')),
	CONSTRAINT "todos_priority" CHECK ("todos"."priority" between 0 and 2)
);
--> statement-breakpoint
ALTER TABLE "firm" ADD COLUMN "apps_off" text[] DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE "address_entries" ADD CONSTRAINT "address_entries_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_tags" ADD CONSTRAINT "address_tags_item_id_address_entries_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."address_entries"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "address_tags" ADD CONSTRAINT "address_tags_label_id_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "public"."labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coin_prices" ADD CONSTRAINT "coin_prices_coin_id_coins_id_fk" FOREIGN KEY ("coin_id") REFERENCES "public"."coins"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "coins" ADD CONSTRAINT "coins_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "wallets" ADD CONSTRAINT "wallets_coin_id_coins_id_fk" FOREIGN KEY ("coin_id") REFERENCES "public"."coins"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "budgets" ADD CONSTRAINT "budgets_category_id_expense_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."expense_categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "expenses" ADD CONSTRAINT "expenses_category_id_expense_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."expense_categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "expenses" ADD CONSTRAINT "expenses_created_by_users_id_fk" FOREIGN KEY ("created_by") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "file_items" ADD CONSTRAINT "file_items_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "file_items" ADD CONSTRAINT "file_items_folder_id_file_items_id_fk" FOREIGN KEY ("folder_id") REFERENCES "public"."file_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "file_items" ADD CONSTRAINT "file_items_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "filed_mails" ADD CONSTRAINT "filed_mails_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "help_articles" ADD CONSTRAINT "help_articles_category_id_help_categories_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."help_categories"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_images" ADD CONSTRAINT "inventory_images_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_images" ADD CONSTRAINT "inventory_images_item_id_inventory_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."inventory_items"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_items" ADD CONSTRAINT "inventory_items_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_items" ADD CONSTRAINT "inventory_items_category_id_inventory_terms_id_fk" FOREIGN KEY ("category_id") REFERENCES "public"."inventory_terms"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_items" ADD CONSTRAINT "inventory_items_brand_id_inventory_terms_id_fk" FOREIGN KEY ("brand_id") REFERENCES "public"."inventory_terms"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_items" ADD CONSTRAINT "inventory_items_vendor_id_inventory_terms_id_fk" FOREIGN KEY ("vendor_id") REFERENCES "public"."inventory_terms"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_tags" ADD CONSTRAINT "inventory_tags_item_id_inventory_items_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."inventory_items"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_tags" ADD CONSTRAINT "inventory_tags_label_id_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "public"."labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_terms" ADD CONSTRAINT "inventory_terms_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "inventory_terms" ADD CONSTRAINT "inventory_terms_parent_id_inventory_terms_id_fk" FOREIGN KEY ("parent_id") REFERENCES "public"."inventory_terms"("id") ON DELETE set null ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "labels" ADD CONSTRAINT "labels_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "fetched_mails" ADD CONSTRAINT "fetched_mails_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mail_accounts" ADD CONSTRAINT "mail_accounts_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_attachments" ADD CONSTRAINT "mailbox_attachments_mail_id_mailbox_mails_id_fk" FOREIGN KEY ("mail_id") REFERENCES "public"."mailbox_mails"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_attachments" ADD CONSTRAINT "mailbox_attachments_file_id_files_id_fk" FOREIGN KEY ("file_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_labels" ADD CONSTRAINT "mailbox_labels_item_id_mailbox_mails_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."mailbox_mails"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_labels" ADD CONSTRAINT "mailbox_labels_label_id_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "public"."labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_mails" ADD CONSTRAINT "mailbox_mails_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_mails" ADD CONSTRAINT "mailbox_mails_from_user_id_users_id_fk" FOREIGN KEY ("from_user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "mailbox_settings" ADD CONSTRAINT "mailbox_settings_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_labels" ADD CONSTRAINT "note_labels_item_id_notes_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."notes"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "note_labels" ADD CONSTRAINT "note_labels_label_id_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "public"."labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "notes" ADD CONSTRAINT "notes_image_id_files_id_fk" FOREIGN KEY ("image_id") REFERENCES "public"."files"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "page_views" ADD CONSTRAINT "page_views_contact_id_contacts_id_fk" FOREIGN KEY ("contact_id") REFERENCES "public"."contacts"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board_cards" ADD CONSTRAINT "board_cards_list" FOREIGN KEY ("board_id","list_id") REFERENCES "public"."board_lists"("board_id","id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board_labels" ADD CONSTRAINT "board_labels_board_id_boards_id_fk" FOREIGN KEY ("board_id") REFERENCES "public"."boards"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board_lists" ADD CONSTRAINT "board_lists_board_id_boards_id_fk" FOREIGN KEY ("board_id") REFERENCES "public"."boards"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board_members" ADD CONSTRAINT "board_members_board_id_boards_id_fk" FOREIGN KEY ("board_id") REFERENCES "public"."boards"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "board_members" ADD CONSTRAINT "board_members_user_id_users_id_fk" FOREIGN KEY ("user_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "boards" ADD CONSTRAINT "boards_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_labels" ADD CONSTRAINT "card_labels_card_id_board_cards_id_fk" FOREIGN KEY ("card_id") REFERENCES "public"."board_cards"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "card_labels" ADD CONSTRAINT "card_labels_label_id_board_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "public"."board_labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "todo_tags" ADD CONSTRAINT "todo_tags_item_id_todos_id_fk" FOREIGN KEY ("item_id") REFERENCES "public"."todos"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "todo_tags" ADD CONSTRAINT "todo_tags_label_id_labels_id_fk" FOREIGN KEY ("label_id") REFERENCES "public"."labels"("id") ON DELETE cascade ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "todos" ADD CONSTRAINT "todos_owner_id_users_id_fk" FOREIGN KEY ("owner_id") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
ALTER TABLE "todos" ADD CONSTRAINT "todos_assigned_to_users_id_fk" FOREIGN KEY ("assigned_to") REFERENCES "public"."users"("id") ON DELETE no action ON UPDATE no action;--> statement-breakpoint
CREATE INDEX "address_entries_owner_id_name_key_index" ON "address_entries" USING btree ("owner_id","name_key");--> statement-breakpoint
CREATE INDEX "address_tags_label_id_index" ON "address_tags" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "wallets_coin_id_index" ON "wallets" USING btree ("coin_id");--> statement-breakpoint
CREATE UNIQUE INDEX "expense_categories_name" ON "expense_categories" USING btree (lower("name"));--> statement-breakpoint
CREATE INDEX "expenses_day_id_index" ON "expenses" USING btree ("day","id");--> statement-breakpoint
CREATE INDEX "expenses_category_id_index" ON "expenses" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "expenses_created_by_index" ON "expenses" USING btree ("created_by");--> statement-breakpoint
CREATE INDEX "file_items_owner_id_index" ON "file_items" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "file_items_folder_id_index" ON "file_items" USING btree ("folder_id");--> statement-breakpoint
CREATE UNIQUE INDEX "file_items_name" ON "file_items" USING btree (coalesce("folder_id", "owner_id"),lower("name")) WHERE "file_items"."trashed_at" is null;--> statement-breakpoint
CREATE INDEX "filed_mails_contact_id_key_index" ON "filed_mails" USING btree ("contact_id","key");--> statement-breakpoint
CREATE INDEX "help_articles_category_id_index" ON "help_articles" USING btree ("category_id");--> statement-breakpoint
CREATE UNIQUE INDEX "help_articles_slug" ON "help_articles" USING btree ("category_id","slug") WHERE "help_articles"."deleted_at" is null;--> statement-breakpoint
CREATE UNIQUE INDEX "help_categories_slug" ON "help_categories" USING btree ("kind","slug") WHERE "help_categories"."deleted_at" is null;--> statement-breakpoint
CREATE INDEX "inventory_images_item_id_position_index" ON "inventory_images" USING btree ("item_id","position");--> statement-breakpoint
CREATE INDEX "inventory_items_owner_id_name_key_index" ON "inventory_items" USING btree ("owner_id","name_key");--> statement-breakpoint
CREATE INDEX "inventory_items_category_id_index" ON "inventory_items" USING btree ("category_id");--> statement-breakpoint
CREATE INDEX "inventory_items_brand_id_index" ON "inventory_items" USING btree ("brand_id");--> statement-breakpoint
CREATE INDEX "inventory_items_vendor_id_index" ON "inventory_items" USING btree ("vendor_id");--> statement-breakpoint
CREATE INDEX "inventory_tags_label_id_index" ON "inventory_tags" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "inventory_terms_parent_id_index" ON "inventory_terms" USING btree ("parent_id");--> statement-breakpoint
CREATE INDEX "labels_owner_id_app_index" ON "labels" USING btree ("owner_id","app");--> statement-breakpoint
CREATE INDEX "mail_accounts_due_at_index" ON "mail_accounts" USING btree ("due_at");--> statement-breakpoint
CREATE INDEX "mailbox_attachments_mail_id_index" ON "mailbox_attachments" USING btree ("mail_id");--> statement-breakpoint
CREATE INDEX "mailbox_attachments_file_id_index" ON "mailbox_attachments" USING btree ("file_id");--> statement-breakpoint
CREATE INDEX "mailbox_labels_label_id_index" ON "mailbox_labels" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "mailbox_mails_owner_id_folder_date_id_index" ON "mailbox_mails" USING btree ("owner_id","folder","date","id");--> statement-breakpoint
CREATE INDEX "mailbox_mails_from_user_id_index" ON "mailbox_mails" USING btree ("from_user_id");--> statement-breakpoint
CREATE INDEX "mailbox_mails_leaving" ON "mailbox_mails" USING btree ("status_at") WHERE "mailbox_mails"."status" in ('queued', 'sending');--> statement-breakpoint
CREATE INDEX "note_labels_label_id_index" ON "note_labels" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "notes_owner_id_created_at_index" ON "notes" USING btree ("owner_id","created_at");--> statement-breakpoint
CREATE INDEX "notes_image_id_index" ON "notes" USING btree ("image_id");--> statement-breakpoint
CREATE INDEX "notes_to_remind" ON "notes" USING btree ("reminder") WHERE "notes"."reminded_at" is null;--> statement-breakpoint
CREATE INDEX "page_views_contact_id_day_index" ON "page_views" USING btree ("contact_id","day");--> statement-breakpoint
CREATE INDEX "board_cards_board_id_list_id_position_index" ON "board_cards" USING btree ("board_id","list_id","position");--> statement-breakpoint
CREATE INDEX "board_labels_board_id_index" ON "board_labels" USING btree ("board_id");--> statement-breakpoint
CREATE INDEX "board_members_user_id_index" ON "board_members" USING btree ("user_id");--> statement-breakpoint
CREATE INDEX "boards_owner_id_index" ON "boards" USING btree ("owner_id");--> statement-breakpoint
CREATE INDEX "card_labels_label_id_index" ON "card_labels" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "todo_tags_label_id_index" ON "todo_tags" USING btree ("label_id");--> statement-breakpoint
CREATE INDEX "todos_owner_id_order_index" ON "todos" USING btree ("owner_id","order");--> statement-breakpoint
CREATE INDEX "todos_assigned_to_index" ON "todos" USING btree ("assigned_to");--> statement-breakpoint
INSERT INTO "role_authorities" ("role_id", "authority") SELECT "id", 'expenses:manage' FROM "roles" WHERE "ready" = 'accounts';
