import { eq } from "drizzle-orm";
import { beforeEach, describe, expect, test } from "vitest";
import { steps } from "~db/schema/proceedings";
import { tasks } from "~db/schema/tasks";
import { createContact } from "~/features/contacts/create-contact.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { syncTemplates } from "~/features/whatsapp/templates/sync.server";
import { aReader } from "../../../../test/support/campaigns";
import { aCase } from "../../../../test/support/cases";
import { clock } from "../../../../test/support/clock";
import { anAdministrator, db } from "../../../../test/support/people";
import { connectWhatsApp, graph, phone, write } from "../../../../test/support/whatsapp";
import { runQueuedJobs } from "../../../../test/support/worker";
import { aWorkflow, historyOf, on, settle } from "../../../../test/support/workflows";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const task = (text) => ({ kind: "task", person: "adviser", text, days: 0, priority: "normal" });
const before = (date, distance) => ({ kind: "date", date, distance, side: "before" });

async function titlesAt(instant) {
  clock.set(instant);
  await settle();
  return (await db.select().from(tasks).orderBy(tasks.id)).map(({ title }) => title);
}

test("a meeting's day is the firm's, and its run starts at eight there", async () => {
  await aWorkflow(admin, before("meeting", 1), [task("Confirm {{meeting.title}}")]);
  const { id: contactId } = await createContact(admin, { firstName: "Lucía" });
  await scheduleMeeting(admin, { title: "Review", contactId, day: "13/03/2026", time: "20:00", minutes: 30 });

  expect(await titlesAt("2026-03-12T07:59-05:00")).toEqual([]);
  expect(await titlesAt("2026-03-12T08:00-05:00")).toEqual(["Confirm Review"]);
  expect(await titlesAt("2026-03-13T09:00-05:00")).toHaveLength(1);
});

test("a step is warned of once for each due date that it is given", async () => {
  await aWorkflow(admin, before("step", 2), [task("{{proceeding.step}} {{proceeding.stepDueOn}}")]);
  const { stepId } = await aCase();
  const plan = (dueOn) => db.update(steps).set({ dueOn }).where(eq(steps.id, stepId));
  await plan("2026-03-13");
  await titlesAt("2026-03-11T09:00-05:00");
  await plan("2026-03-20");

  expect(await titlesAt("2026-03-18T09:00-05:00")).toEqual([
    expect.stringMatching(/^Gather .*13/),
    expect.stringMatching(/^Gather .*20/),
  ]);
});

describe("with WhatsApp", () => {
  connectWhatsApp();

  test("a silence ends when the contact writes", async () => {
    const wait = { kind: "wait", amount: 1, unit: "days" };
    const workflow = await aWorkflow(admin, { kind: "silence", days: 2 }, [wait, task("Call")]);
    await write("Hola");
    await settle(2);
    await write("Sigo aquí");
    await settle(1);

    expect(await historyOf(admin, workflow)).toEqual([
      ["stopped", "The wait began.", "The contact has been in touch since."],
    ]);
  });

  test("a template leaves, but not for someone who opted out", async () => {
    await syncTemplates(admin);
    await write("STOP", {}, "573005550102");
    await runQueuedJobs();
    const already = graph.sent.length;
    const workflow = await aWorkflow(admin, on("contact.created"), [
      { kind: "whatsapp", whatsappTemplate: "oferta", purpose: "promotion" },
    ]);
    await aReader(admin, "Ana", { phone: `+${phone}` });
    await aReader(admin, "Eva", { phone: "+573005550102" });
    await settle();
    await runQueuedJobs();

    expect(graph.sent.slice(already)).toMatchObject([{ to: `+${phone}`, template: { name: "oferta" } }]);
    expect(await historyOf(admin, workflow)).toEqual([
      ["done", "Sent."],
      ["done", expect.stringMatching(/^No message.*WhatsApp/)],
    ]);
  });
});
