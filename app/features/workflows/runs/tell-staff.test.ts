import { expect, test } from "vitest";
import { tasks } from "~db/schema/tasks";
import { createContact } from "~/features/contacts/create-contact.server";
import { anAdministrator, aStaffMember, db } from "../../../../test/support/people";
import { aWorkflow, on, settle } from "../../../../test/support/workflows";

test("a task for someone who may not see tasks goes to the workflow's owner", async () => {
  const admin = await anAdministrator();
  const clerk = await aStaffMember({ holding: ["customers:list", "customers:all"] });
  const task = { kind: "task", person: clerk.actor.userId, text: "Llamar", days: "1", priority: "normal" };
  await aWorkflow(admin, on("contact.created"), [task]);
  await createContact(admin, { firstName: "Lucía" });
  await settle();

  expect(await db.select().from(tasks)).toMatchObject([{ assignedTo: admin.actor.userId }]);
});
