import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { listTasks } from "~/features/tasks/list-tasks.server";
import { createTask } from "~/features/tasks/save-task.server";
import { anAdministrator, aStaffMember, db } from "../../../../test/support/people";
import { createContact } from "../create-contact.server";
import { listContacts } from "../list-contacts.server";
import { commonCount } from "./match-contacts.server";

/** Enough Marías to be common, and more than a list counts. One in seven is the adviser's, and some are archived. */
async function addCrowd(adviserId) {
  await db.execute(sql`
    with added as (
      insert into contacts (id, type, first_name, name_key, assigned_to, created_at, updated_at, archived_at)
      select gen_random_uuid(), 'lead', name, name, case when n % 7 = 0 then ${adviserId}::uuid end, now(), now(),
        case when n % 11 = 0 then now() end
      from generate_series(1, ${commonCount * 3}::int) as n,
        concat_ws(' ', case when n % 900 = 0 then 'ana' end, 'maria', (array['marin', 'rojas', 'zea'])[1 + n % 3]) as name
      returning id, name_key
    )
    insert into search_tokens select token, id, name_key from added, unnest(string_to_array(name_key, ' ')) as token`);
  await db.execute(sql`analyze contacts, search_tokens`);
}

test("a search's first page has the same people whichever way it is found", async () => {
  const [administrator, adviser] = [await anAdministrator(), await aStaffMember()];
  await addCrowd(adviser.actor.userId);
  const crowd = await db.execute(sql`
    select id, name_key, assigned_to from contacts where archived_at is null order by name_key, id`);

  const advisers = ["few", "some", "many"].map((reach) => ({
    ...adviser,
    actor: { ...adviser.actor, reach },
  }));
  for (const context of [administrator, ...advisers])
    for (const q of ["m", "mar", "maria ma", "zea", "ana mar", "rojas zea"]) {
      const matches = crowd.filter(
        (row) =>
          (context === administrator || row.assigned_to) &&
          q.split(" ").every((word) => ` ${row.name_key}`.includes(` ${word}`)),
      );
      const { content, totalElements, next } = await listContacts(context, { q, size: 10 });
      const second = next ? (await listContacts(context, { q, size: 10, after: next })).content : [];

      expect(
        [...content, ...second].map(({ id }) => id),
        q,
      ).toEqual(matches.slice(0, 20).map(({ id }) => id));
      expect(totalElements, q).toBe(Math.min(matches.length, 10_000));
    }
}, 60_000);

test("a letter or two that most people have finds their tasks, and no one else's", async () => {
  const adviser = await aStaffMember();
  await addCrowd(adviser.actor.userId);
  for (const [firstName, title] of [
    ["Marta", "Llamar"],
    ["Olga", "Escribir"],
    ["Olga", "Mandar"],
  ]) {
    const { id: contactId } = await createContact(adviser, { firstName });
    await createTask(adviser, { title, contactId });
  }
  const { content } = await listTasks(adviser, { q: "ma" });
  expect(content.map(({ title }) => title)).toEqual(["Llamar", "Mandar"]);
});
