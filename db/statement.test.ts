import { eq, sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { db } from "../test/support/people";
import { groups } from "./schema/access";
import { defineStatement } from "./statement";

test("a statement runs in whichever transaction it is given, and outside any", async () => {
  const findGroup = defineStatement((on) =>
    on
      .select()
      .from(groups)
      .where(eq(groups.name, sql.placeholder("name"))),
  );
  expect(await findGroup(db, { name: "Norte" })).toEqual([]);

  await db.transaction(async (tx) => {
    await tx.insert(groups).values({ name: "Norte" });
    expect(await findGroup(tx, { name: "Norte" })).toHaveLength(1);
    expect(await findGroup(db, { name: "Norte" })).toEqual([]);
  });
  expect(await findGroup(db, { name: "Norte" })).toHaveLength(1);
});
