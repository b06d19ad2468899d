import { only, type Database } from "~db/client.server";
import { firm } from "~db/schema/firm";

export type Firm = typeof firm.$inferSelect;

export const getFirm = async (db: Database): Promise<Firm> => only(await db.select().from(firm));
