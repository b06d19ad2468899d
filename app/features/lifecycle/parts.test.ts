import { getTableName } from "drizzle-orm";
import { expect, test } from "vitest";
import { dumpTables } from "../../../test/support/dump";
import { aFullFile, aFullFirm } from "../../../test/support/full-file";
import { db } from "../../../test/support/people";
import { fileParts } from "./parts.server";

const forStaff = "It is about a member of staff, who is deactivated and never erased.";
const namesStaff = "It only names the staff who made or run it.";

const workspaceTables = `address_entries address_tags board_cards board_labels board_lists board_members boards card_labels
  coin_prices coins fetched_mails file_items inventory_images inventory_items inventory_tags inventory_terms labels
  mail_accounts mailbox_attachments mailbox_labels mailbox_mails mailbox_settings note_labels notes todo_tags todos wallets`;

const exempt = {
  ...Object.fromEntries(
    workspaceTables.split(/\s+/).map((name) => [name, "It is a member of staff's own workspace."]),
  ),
  expenses: namesStaff,
  contacts: "Merge and erasure write it themselves.",
  booking_rules: forStaff,
  calendar_feeds: forStaff,
  chat_members: forStaff,
  group_members: forStaff,
  saved_views: forStaff,
  user_roles: forStaff,
  watch_followers: forStaff,
  watches: namesStaff,
  watch_snapshots: "It holds a public page.",
  campaigns: namesStaff,
  workflows: namesStaff,
  lead_sources: "It only remembers which adviser's turn came last.",
  imports: "It names who ran it. Its rows are handled, and its file is dropped once they are written.",
};

const handled = fileParts.flatMap(({ tables }) => tables.map(getTableName));

test("every table that leads to a contact or a user is known to merge, export and erasure", async () => {
  const leading = await db.$client`
    with recursive leading_to (relation) as (
      values ('contacts'::regclass::oid), ('users'::regclass::oid)
      union select conrelid from pg_constraint join leading_to on confrelid = relation
    )
    select relation::regclass::text as name from leading_to
    union select table_name::text from information_schema.columns
    where table_schema = 'public' and column_name = 'contact_id'`;
  expect(leading.map(({ name }) => name).sort()).toEqual([...handled, ...Object.keys(exempt)].sort());
});

test("the file that those are tested on has a row in each", async () => {
  await aFullFile(await aFullFirm(), "Zulema");
  const dump = await dumpTables();
  // These two hold only what is on its way.
  expect(handled.filter((table) => dump[table].length === 0).sort()).toEqual(["event_log", "pending_events"]);
});
