import { loadDemo } from "~db/seeds/demo";
import { dumpTables } from "../support/dump";
import { aFullFile, aFullFirm } from "../support/full-file";

/** What only a running installation or an outside server would write, and the odds and ends that the demo lacks. */
function addPlainRows(sql, userId) {
  const texts = sql`'{"es": "¿Cómo va mi trámite?", "en": "How is my case going?"}'`;
  return Promise.all([
    sql`insert into event_log (position, topic, payload, recipients, personal, contact_id, at)
      select row_number() over (order by id), topic, payload, recipients, personal, contact_id, at from outbox limit 5`,
    sql`insert into broker_cursor (position) values (3)`,
    sql`insert into pending_events (event_id, retry_at) select max(id), now() from events`,
    sql`insert into holidays (day, name) values ('2030-12-24', 'Nochebuena')`,
    sql`insert into calendar_feeds (user_id, secret_hash, created_at) values (${userId}, 'hash', now())`,
    sql`insert into system_mails (kind, subjects, bodies, updated_at) values ('invitation', ${texts}, ${texts}, now())`,
    sql`insert into suppressions (id, match_key, value, note, created_at)
      values (gen_random_uuid(), 'email:no@example.com', 'no@example.com', 'Lo pidió', now())`,
    sql`insert into robots_files (origin, content, fetched_at) values ('https://example.com', 'User-agent: *', now())`,
    sql`with category as (
        insert into help_categories (id, kind, slug, titles, position)
        values (gen_random_uuid(), 'faq', 'our-own', ${texts}, 1) returning id)
      insert into help_articles (id, category_id, slug, audience, titles, subtitles, bodies, position)
      select gen_random_uuid(), id, 'my-case', 'everyone', ${texts}, '{}', ${texts}, 1 from category`,
    sql`insert into mail_accounts (owner_id, address, username, sealed_password, imap_host, imap_port, imap_security,
        smtp_host, smtp_port, smtp_security, cursors, created_at)
      values (${userId}, 'ana@example.com', 'ana', 'sealed', 'imap.example.com', 993, 'tls',
        'smtp.example.com', 587, 'starttls', '{"INBOX": {"uidValidity": "1", "lastUid": 7}}', now())`,
    sql`insert into fetched_mails (owner_id, key) values (${userId}, 'fetched')`,
    sql`insert into mailbox_settings (owner_id, message_layout, signature) values (${userId}, 'right', 'Ana')`,
    sql`insert into backups (id, name, size, finished_at) values (gen_random_uuid(), 'nightly', 5000000000, now())`,
  ]);
}

/** A small demo, which the product's own operations wrote, and a file with one of everything. Answers the tables left empty. */
export async function fillTables(runtime) {
  await loadDemo(runtime, { caseCount: 16, leadCount: 16 });
  const firm = await aFullFirm({ names: { en: "Travel document" } });
  await aFullFile(firm, "Ximena", { city: "Tab\there, \\N, «ñ» and 🍁" });
  await addPlainRows(runtime.db.$client, firm.admin.id);

  return Object.entries(await dumpTables()).flatMap(([table, rows]) => (rows.length === 0 ? table : []));
}
