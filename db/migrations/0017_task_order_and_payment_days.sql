CREATE TABLE "payment_days" (
	"paid_on" date NOT NULL,
	"currency" text NOT NULL,
	"is_refund" boolean NOT NULL,
	"payments" integer NOT NULL,
	"amount" bigint NOT NULL,
	CONSTRAINT "payment_days_paid_on_currency_is_refund_pk" PRIMARY KEY("paid_on","currency","is_refund")
);
--> statement-breakpoint
ALTER TABLE "tasks" ADD COLUMN "place" integer GENERATED ALWAYS AS ((done_at is not null)::int * 100000000
      + coalesce(due_on - date '0001-01-01', 9999999) * 10
      + case priority when 'urgent' then 1 when 'high' then 2 when 'normal' then 3 else 4 end) STORED NOT NULL;--> statement-breakpoint
CREATE INDEX "tasks_place_id_index" ON "tasks" USING btree ("place","id");--> statement-breakpoint
CREATE FUNCTION "add_to_payment_days"() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
  INSERT INTO "payment_days" AS "days" ("paid_on", "currency", "is_refund", "payments", "amount")
  SELECT NEW."paid_on", "currency", NEW."reverses_id" IS NOT NULL, 1, NEW."amount"
  FROM "instalments" JOIN "contracts" ON "contracts"."id" = "contract_id" WHERE "instalments"."id" = NEW."instalment_id"
  ON CONFLICT ("paid_on", "currency", "is_refund")
  DO UPDATE SET "payments" = "days"."payments" + 1, "amount" = "days"."amount" + EXCLUDED."amount";
  RETURN NULL;
END $$;--> statement-breakpoint
CREATE TRIGGER "payments_add_up" AFTER INSERT ON "payments"
FOR EACH ROW EXECUTE FUNCTION "add_to_payment_days"();--> statement-breakpoint
INSERT INTO "payment_days" ("paid_on", "currency", "is_refund", "payments", "amount")
SELECT "paid_on", "currency", "reverses_id" IS NOT NULL, count(*), sum("payments"."amount")
FROM "payments" JOIN "instalments" ON "instalments"."id" = "instalment_id" JOIN "contracts" ON "contracts"."id" = "contract_id"
GROUP BY 1, 2, 3;
