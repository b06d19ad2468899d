import { sql, type SQL } from "drizzle-orm";
import { bigint, customType, jsonb, timestamp, uuid, type AnyPgColumn } from "drizzle-orm/pg-core";
import { v7 as newId } from "uuid";
import type { languages } from "./vocabulary";

export const id = () => uuid().primaryKey().$defaultFn(newId);

export const instant = () => timestamp({ withTimezone: true, precision: 3 });

/** Money, in its currency's ISO 4217 minor unit: centavos for COP, though nobody pays in them. */
export const minorUnits = () => bigint({ mode: "bigint" }).notNull();

/** Text that a firm typed in some of the languages. */
export type Translations = Partial<Record<(typeof languages)[number], string>>;

export const translations = () => jsonb().$type<Translations>().notNull();

/** Text that sorts by its bytes, so that a btree can answer a prefix as a range. */
export const byteOrderedText = customType<{ data: string }>({ dataType: () => 'text COLLATE "C"' });

/** A CHECK on a text column. A Postgres enum would not let a migration use the value that it adds. */
export function oneOf(column: AnyPgColumn, values: readonly string[]): SQL {
  return sql`${column} in (${sql.raw(values.map((value) => `'${value}'`).join(", "))})`;
}
