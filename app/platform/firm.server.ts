import { only, type Database } from "~db/client.server";
import { firm } from "~db/schema/firm";

export type Firm = Omit<typeof firm.$inferSelect, "singleton" | "installedAt">;

export async function getFirm(db: Database): Promise<Firm> {
  const { productName, companyName, locale, timeZone, isDemo } = firm;
  return only(await db.select({ productName, companyName, locale, timeZone, isDemo }).from(firm));
}
