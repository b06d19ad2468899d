INSERT INTO "roles" ("id", "ready")
SELECT gen_random_uuid(), unnest(ARRAY['adviser', 'reviewer', 'accounts']);--> statement-breakpoint
INSERT INTO "role_authorities" ("role_id", "authority")
SELECT "id", unnest(CASE "ready"
  WHEN 'adviser' THEN ARRAY[
    'customers:list', 'customers:create', 'customers:update', 'customers:assign', 'customers:archive',
    'customers:invite', 'proceedings:list', 'proceedings:create', 'proceedings:update', 'documents:list',
    'documents:request', 'documents:upload', 'documents:approve', 'chats:list', 'chats:send', 'chats:assign']
  WHEN 'reviewer' THEN ARRAY[
    'customers:list', 'proceedings:list', 'documents:list', 'documents:request', 'documents:upload',
    'documents:approve', 'chats:list', 'chats:send']
  WHEN 'accounts' THEN ARRAY['customers:list', 'customers:all', 'proceedings:list']
END)
FROM "roles" WHERE "ready" IS NOT NULL;--> statement-breakpoint
-- The audit trail knows the portal sign-ins from before visits had a table.
INSERT INTO "visits" ("id", "contact_id", "at")
SELECT gen_random_uuid(), "users"."contact_id", "events"."at"
FROM "events" JOIN "users" ON "users"."id" = "events"."actor_id"
WHERE "events"."type" = 'user.signedIn' AND "users"."contact_id" IS NOT NULL;
