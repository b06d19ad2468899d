import { withDatabase } from "../support/database";

/** Moves everything back a year, since a moment of another year is written longer. */
export const ageRows = (settings) =>
  withDatabase(settings, (database) =>
    database.begin(async (sql) => {
      // Triggers would refuse a change to what is permanent, such as an event.
      await sql`set local session_replication_role = replica`;
      const tables = await sql`select table_name as name,
          string_agg(format('%1$I = %1$I - make_interval(years => 1)', column_name), ', ') as changes
        from information_schema.columns
        where table_schema = 'public' and is_generated = 'NEVER' and data_type = 'timestamp with time zone'
        group by table_name`;
      for (const { name, changes } of tables) await sql.unsafe(`update "${name}" set ${changes}`);
    }),
  );
