import { sql } from "drizzle-orm";
import type { Database } from "~db/client.server";

export function reachesDatabase(db: Database): Promise<boolean> {
  return db.execute(sql`select 1`).then(
    () => true,
    () => false,
  );
}
