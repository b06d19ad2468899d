import { expect, test } from "vitest";
import { assignContact } from "~/features/contacts/change-access.server";
import { deactivateUser } from "~/features/lifecycle/hand-over.server";
import { cancelMeeting } from "~/features/meetings/close-meeting.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { addDeadline } from "~/features/proceedings/deadlines.server";
import { createTask } from "~/features/tasks/save-task.server";
import * as feedRoute from "~/routes/calendar-feed";
import { aCase, uploadAndApprove } from "../../../test/support/cases";
import { visit } from "../../../test/support/http";
import { readCalendar } from "../../../test/support/meetings";
import { aStaffMember } from "../../../test/support/people";
import { createFeedLink, revokeFeedLink } from "./feed-link.server";

const fetchFeed = ({ url }) => visit(feedRoute, null, `/calendar.ics${new URL(url).search}`);

const entriesOf = async (link) => readCalendar(await (await fetchFeed(link)).text());

test("a feed has its owner's meetings, tasks, deadlines and expiries, for as long as they see the contact", async () => {
  const { admin, adviser, contactId, proceedingId, documentId } = await aCase();
  const review = { title: "Revisión", day: "2026-03-12", time: "09:00", minutes: 30 };
  const meeting = await scheduleMeeting(adviser, { ...review, contactId });
  await cancelMeeting(adviser, {
    meetingId: (await scheduleMeeting(adviser, { ...review, time: "11:00" })).id,
  });
  await scheduleMeeting(admin, review);
  await createTask(adviser, { title: "Llamar", contactId, dueOn: "2026-03-13" });
  await addDeadline(adviser, { proceedingId, name: "Responder", dueOn: "2026-03-20" });
  await uploadAndApprove(adviser, documentId, "2026-12-31");
  const link = await createFeedLink(adviser);

  expect((await fetchFeed(link)).headers.get("Content-Type")).toBe("text/calendar; charset=utf-8");
  expect(await entriesOf(link)).toMatchObject([
    { summary: "Revisión · Lucía Gómez", start: "2026-03-12T14:00:00Z", uid: meeting.id },
    { summary: "Tarea: Llamar · Lucía Gómez", start: "2026-03-13" },
    { summary: "Plazo: Responder · Lucía Gómez", start: "2026-03-20" },
    { summary: "Vence: Passport · Lucía Gómez", start: "2026-12-31" },
  ]);
  await assignContact(admin, { contactId, assignedTo: (await aStaffMember()).id });
  expect(await entriesOf(link)).toEqual([]);
});

test("a link stops working when it is replaced or revoked, or its owner leaves", async () => {
  const { admin, adviser } = await aCase();
  const statusOf = async (link) => (await fetchFeed(link)).status;
  const [first, second] = [await createFeedLink(adviser), await createFeedLink(adviser)];
  expect([await statusOf(first), await statusOf(second)]).toEqual([404, 200]);
  await revokeFeedLink(adviser);
  expect(await statusOf(second)).toBe(404);

  const third = await createFeedLink(adviser);
  await deactivateUser(admin, { userId: adviser.id });
  expect(await statusOf(third)).toBe(404);
});
