import { withDatabase } from "../support/database";

/** The tables behind the lists, each before those that refer to it. Staff stay, and so do a portal's own chats. */
const tables =
  `proceedings steps documents contracts tasks meetings messages inquiries notifications events campaigns workflows
  watches products product_categories mail_templates saved_replies expenses wallets address_entries inventory_items
  file_items mailbox_mails notes todos boards board_lists board_cards shortcuts`.split(/\s+/);

/** The row that stays should be one that its list shows at first. */
const preferences = {
  steps: "id in (select step_id from chats where last_seq > 0)",
  inquiries: "status = 'new'",
  notifications: "user_id in (select id from users where email like any ('{admin@%,customer@%}'))",
  events: "id in (select event_id from notifications)",
  notes: "not archived",
  todos: "type = 'task'",
};

const selectKeys = (sql) => sql`
  select conrelid::regclass::text as child, confrelid::regclass::text as parent, confdeltype = 'n' as is_loose,
    regexp_match(pg_get_constraintdef(oid), '[(](.+?)[)].*?[(](.+?)[)]') as columns
  from pg_constraint where contype = 'f' and connamespace = 'public'::regnamespace`;

/** Follows the foreign keys down from a table that has lost rows. */
async function dropOrphans(sql, keys, table) {
  for (const { child, columns, is_loose: isLoose } of keys.filter(({ parent }) => parent === table)) {
    const [own, theirs] = columns;
    const orphans = `where (${own}) is not null and (${own}) not in (select ${theirs} from ${table})`;
    if (isLoose) await sql.unsafe(`update ${child} set ${own} = null ${orphans}`);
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
