import { withDatabase } from "../support/database";

/** Many words, and one that is wider than a phone. */
const tail = " de la Santísima Trinidad Wolfeschlegelsteinhausenbergerdorff";

const texts = ["name", "title", "subject", "label", "last_name", "company", "city", "company_name"];
const translations = ["names", "titles", "labels", "translations"];

/** Lengthens everything that people name, in every table. */
export const lengthenNames = (settings) =>
  withDatabase(settings, (database) =>
    database.begin(async (sql) => {
      // Triggers would refuse a change to what is frozen, such as a sent contract.
      await sql`set local session_replication_role = replica`;
      const columns = await sql`select table_name, column_name from information_schema.columns
        where table_schema = 'public' and is_generated = 'NEVER' and table_name not in ('events', 'whatsapp_templates')
          and (data_type = 'text' and column_name in ${sql(texts)} or data_type = 'jsonb' and column_name in ${sql(translations)})`;

      for (const { table_name: table, column_name: name } of columns) {
        const column = sql(name);
        await (texts.includes(name)
          ? sql`update ${sql(table)} set ${column} = ${column} || ${tail}`
          : sql`update ${sql(table)} set ${column} = (select jsonb_object_agg(key, value || ${tail}) from jsonb_each_text(${column}))
              where ${column} <> '{}'`);
      }
    }),
  );
