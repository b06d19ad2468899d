-- Deferred, so that a transaction can renumber instalments one row at a time.
ALTER TABLE "instalments" ADD CONSTRAINT "instalments_number" UNIQUE ("contract_id", "number") DEFERRABLE INITIALLY DEFERRED;--> statement-breakpoint
CREATE FUNCTION "check_instalments"() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
  "checked" uuid := coalesce(to_jsonb(NEW), to_jsonb(OLD)) ->> TG_ARGV[0];
BEGIN
  IF EXISTS (
    SELECT FROM "contracts" WHERE "id" = "checked" AND "status" <> 'draft'
    AND "total" <> (SELECT coalesce(sum("amount"), 0) FROM "instalments" WHERE "contract_id" = "checked")
  ) THEN
    RAISE check_violation USING MESSAGE = 'The instalments of a contract must add up to its total.';
  END IF;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE CONSTRAINT TRIGGER "instalments_add_up" AFTER INSERT OR UPDATE OR DELETE ON "instalments"
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION "check_instalments"('contract_id');--> statement-breakpoint
CREATE CONSTRAINT TRIGGER "contracts_add_up" AFTER INSERT OR UPDATE OF "status", "total" ON "contracts"
DEFERRABLE INITIALLY DEFERRED FOR EACH ROW EXECUTE FUNCTION "check_instalments"('id');--> statement-breakpoint
CREATE FUNCTION "refuse_change"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  RAISE check_violation USING MESSAGE = TG_ARGV[0];
END $$;--> statement-breakpoint
-- Erasure may clear the text and the PDF, which name a person. Nothing may replace them.
CREATE TRIGGER "contracts_frozen" BEFORE UPDATE ON "contracts" FOR EACH ROW
WHEN (OLD."status" <> 'draft' AND (
  NEW."status" = 'draft'
  OR (NEW."currency", NEW."subtotal", NEW."discount", NEW."tax") <> (OLD."currency", OLD."subtotal", OLD."discount", OLD."tax")
  OR (NEW."terms" IS NOT NULL AND NEW."terms" IS DISTINCT FROM OLD."terms")
  OR (NEW."pdf_id" IS NOT NULL AND NEW."pdf_id" IS DISTINCT FROM OLD."pdf_id")
))
EXECUTE FUNCTION "refuse_change"('A sent contract cannot be changed.');--> statement-breakpoint
CREATE FUNCTION "require_draft"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  IF EXISTS (SELECT FROM "contracts" WHERE "id" IN (NEW."contract_id", OLD."contract_id") AND "status" <> 'draft') THEN
    RAISE check_violation USING MESSAGE = 'A sent contract cannot be changed.';
  END IF;
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "contract_lines_frozen" AFTER INSERT OR UPDATE OR DELETE ON "contract_lines"
FOR EACH ROW EXECUTE FUNCTION "require_draft"();--> statement-breakpoint
CREATE TRIGGER "government_fees_frozen" AFTER INSERT OR UPDATE OR DELETE ON "government_fees"
FOR EACH ROW EXECUTE FUNCTION "require_draft"();--> statement-breakpoint
CREATE TRIGGER "payments_append_only"
BEFORE DELETE OR UPDATE OF "instalment_id", "receipt_number", "amount", "paid_on", "method", "reverses_id" ON "payments"
FOR EACH ROW EXECUTE FUNCTION "refuse_change"('A payment cannot be changed. Record a refund.');--> statement-breakpoint
INSERT INTO "role_authorities" ("role_id", "authority")
SELECT "id", unnest(CASE "ready"
  WHEN 'adviser' THEN ARRAY[
    'customers:export', 'customers:import', 'customers:merge', 'tasks:list', 'tasks:update', 'meetings:list',
    'meetings:update', 'contracts:list', 'contracts:update', 'payments:record']
  WHEN 'reviewer' THEN ARRAY['tasks:list', 'tasks:update', 'meetings:list']
  WHEN 'accounts' THEN ARRAY[
    'customers:export', 'tasks:list', 'tasks:update', 'contracts:list', 'contracts:update', 'payments:record',
    'payments:refund', 'products:manage']
END)
FROM "roles" WHERE "ready" IS NOT NULL;
