import { only, type Database } from "~db/client.server";
import { firm } from "~db/schema/firm";
import { defineStatement } from "~db/statement";

export type Firm = typeof firm.$inferSelect;

const selectFirm = defineStatement((db) => db.select().from(firm));

export const getFirm = async (db: Database): Promise<Firm> => only(await selectFirm(db));
