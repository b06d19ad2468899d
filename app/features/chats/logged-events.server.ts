import { sql, type SQL } from "drizzle-orm";
import type { LiveTable } from "~/platform/live/revise.server";

/** The live events that hold a chat or one of its messages, for when those who may replay them change. */
export const isEventOfChat =
  (chatId: string) =>
  ({ payload }: LiveTable): SQL =>
    sql`coalesce(${payload} ->> 'chatId', ${payload} ->> 'id') = ${chatId}`;
