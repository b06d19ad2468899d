import { withDatabase } from "../support/database";

/** The tables behind the lists, each before those that refer to it. Staff stay, and so do a portal's own chats. */
const tables =
  `proceedings steps documents contracts tasks meetings messages inquiries notifications events campaigns workflows
  watches products product_categories mail_templates saved_replies expenses wallets address_entries inventory_items
  file_items mailbox_mails notes todos boards board_lists board_cards shortcuts`.split(/\s+/);

/** The row that stays should be one that its list shows at first. */
const preferences = {
  steps: "id in (select step_id from documents)",
  inquiries: "status = 'new'",
  notifications: "user_id in (select id from users where email like any ('{admin@%,customer@%}'))",
  events: "contact_id is not null",
  notes: "not archived",
  todos: "type = 'task'",
};

const selectKeys = (sql) => sql`
  select conrelid::regclass::text as child, confrelid::regclass::text as parent, own.attname as column,
    theirs.attname as target, confdeltype = 'n' as is_loose
  from pg_constraint
    join pg_attribute own on (own.attrelid, own.attnum) = (conrelid, conkey[1])
    join pg_attribute theirs on (theirs.attrelid, theirs.attnum) = (confrelid, confkey[1])
  where contype = 'f' and connamespace = 'public'::regnamespace`;

/** Follows the foreign keys down from a table that has lost rows. */
async function dropOrphans(sql, keys, table) {
  for (const { child, column, target, is_loose: isLoose } of keys.filter(({ parent }) => parent === table)) {
    const isOrphan = `"${column}" not in (select "${target}" from ${table})`;
    const orphans = `where "${column}" is not null and ${isOrphan}`;
    if (isLoose) await sql.unsafe(`update ${child} set "${column}" = null ${orphans}`);
    else if ((await sql.unsafe(`delete from ${child} ${orphans}`)).count > 0)
      await dropOrphans(sql, keys, child);
  }
}

/** Leaves the demo's own customer and lead, and one row in each list. */
export const keepOneRow = (settings) =>
  withDatabase(settings, (database) =>
    database.begin(async (sql) => {
      // Triggers would refuse to delete what is permanent, such as a payment.
      await sql`set local session_replication_role = replica`;
      const keys = await selectKeys(sql);
      await sql`delete from contacts where id not in
        (select contact_id from users where email in ('customer@demo.test', 'lead@demo.test'))`;
      await dropOrphans(sql, keys, "contacts");
      for (const table of tables) {
        const kept = `select ctid from ${table} where ${preferences[table] ?? true} limit 1`;
        await sql.unsafe(`delete from ${table} where ctid not in (${kept})`);
        await dropOrphans(sql, keys, table);
      }
    }),
  );
