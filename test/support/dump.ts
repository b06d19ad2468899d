import { db } from "./people";

/** Every table's rows, as text. */
export async function dumpTables() {
  const tables = await db.$client`select tablename from pg_tables where schemaname = 'public'`;
  const dump = {};
  for (const { tablename } of tables)
    dump[tablename] = (await db.$client`select t::text as row from ${db.$client(tablename)} t`).map(
      ({ row }) => row,
    );
  return dump;
}

export const tablesHolding = async (text) =>
  Object.entries(await dumpTables())
    .filter(([, rows]) => rows.some((row) => row.toLowerCase().includes(text.toLowerCase())))
    .map(([table]) => table);
