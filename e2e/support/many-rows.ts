import { withDatabase } from "./database";

/** Just under the smallest of the workspace's limits. */
const rowsEach = 1990;

/** What grows with use. Catalogues that an administrator types in stay small. */
const growingTables =
  `contacts inquiries proceedings documents contracts payments tasks meetings chats messages notifications
  events products campaigns watches expenses address_entries inventory_items file_items mailbox_mails notes todos
  board_cards`.split(/\s+/);

/** How a copy differs from its row, where a column is unique. */
const differences = {
  id: "gen_random_uuid()",
  name: "name || ' ' || copy",
  client_key: "client_key || copy",
  fingerprint: "fingerprint || copy",
  seq: "seq + 1000 * copy",
  wa_message_id: "null",
  event_id: "null",
};

/** Copies the rows of each table until it has about two thousand. */
export const multiplyRows = (settings, tables = growingTables) =>
  withDatabase(settings, (database) =>
    database.begin(async (sql) => {
      // Triggers would refuse a copied contract, which has no instalments.
      await sql`set local session_replication_role = replica`;
      for (const table of tables) {
        const columns = await sql`select column_name as name from information_schema.columns
          where table_schema = 'public' and table_name = ${table} and is_generated = 'NEVER' and is_identity = 'NO'`;
        const names = columns.map(({ name }) => `"${name}"`);
        const values = columns.map(({ name }) => differences[name] ?? `"${name}"`);
        await sql.unsafe(`insert into ${table} (${names}) select ${values}
          from ${table}, generate_series(1, (select ${rowsEach} / greatest(count(*), 1) - 1 from ${table})) as copy
          on conflict do nothing`);
      }
      await sql`analyze`;
    }),
  );
