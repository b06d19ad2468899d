import { expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { addNote } from "~/features/contacts/notes.server";
import { anAdministrator } from "../../../test/support/people";
import { listTimeline } from "./list-timeline.server";

test("pages from the newest entry to the oldest, in whatever order they were recorded", async () => {
  const admin = await anAdministrator();
  const on = (day) => ({ ...admin, now: () => new Date(Date.UTC(2026, 0, day)) });
  const { id: contactId } = await createContact(on(1), { firstName: "Ana" });
  // Days repeat, so that the first page ends among entries of one instant.
  const notes = Array.from({ length: 40 }, (_, index) => ({ day: 2 + (index % 3), body: `Note ${index}` }));
  for (const { day, body } of notes) await addNote(on(day), { contactId, body });

  const first = await listTimeline(admin, { contactId });
  const second = await listTimeline(admin, { contactId, olderThan: first.olderThan });

  const newestFirst = notes.toSorted((one, other) => one.day - other.day).toReversed();
  expect([...first.entries, ...second.entries].flatMap(({ details }) => details)).toEqual(
    newestFirst.map(({ body }) => body),
  );
  expect(second.olderThan).toBeUndefined();
});
