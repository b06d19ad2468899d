import { inArray, lt, sql } from "drizzle-orm";
import { only } from "~db/client.server";
import { chatReads, chats } from "~db/schema/chats";
import { events, pendingEvents } from "~db/schema/events";
import { firm } from "~db/schema/firm";
import { outbox } from "~db/schema/live";
import { mails } from "~db/schema/mails";
import { notifications } from "~db/schema/notifications";
import { oneTimeTokens, users } from "~db/schema/users";
import { subquery } from "~db/sql";
import { inviteCustomer } from "~/features/portal/invite-customer.server";
import { loadStarterGrid } from "~/features/starters/load-grid.server";
import { hashPassword } from "~/features/users/passwords.server";
import { daysFrom } from "~/platform/days";
import { drainEvents } from "~/platform/events/drain.server";
import { getFirm } from "~/platform/firm.server";
import type { Runtime, Services } from "~/platform/runtime.server";
import { subscribers } from "~/wiring/subscribers.server";
import { demoAccounts, demoPassword } from "./accounts";
import { fillAddressBook } from "./address-book";
import { answerGrid } from "./answers";
import { planBoards } from "./boards";
import { runCampaigns } from "./campaigns";
import { Case } from "./cases";
import { buildCatalogue } from "./catalogue";
import { fillDashboards } from "./dashboards";
import { storeFiles } from "./file-manager";
import { fillInbox } from "./inbox";
import { stockInventory } from "./inventory";
import { buildPipeline, placeLead, receiveInquiries } from "./leads";
import { inLongTransaction } from "./long-transaction";
import { fillMailbox } from "./mailbox";
import { buildModules } from "./modules";
import { buildMoney } from "./money";
import { writeNotes } from "./notes";
import { addFamilyMember, meetSomeone } from "./people";
import { pinShortcuts } from "./shortcuts";
import { hireStaff, type Adviser } from "./staff";
import { Stage } from "./stage";
import { listThingsToDo } from "./todos";
import { addSampleWatches } from "./watches";
import { planWork } from "./work";

/** In one transaction, so that an interrupted load leaves nothing and is simply done again. */
export async function loadDemo(services: Runtime, { caseCount = 44, leadCount = 190 } = {}): Promise<void> {
  const passwordHash = await hashPassword(demoPassword);

  await inLongTransaction(services.db, async (tx) => {
    await tx.update(firm).set({ isDemo: true });
    const stage = new Stage({ ...services, db: tx }, await getFirm(tx));
    const { admin, north, south } = await hireStaff(stage, passwordHash);
    stage.goBack(400);
    const templateIds = await buildCatalogue(stage, admin);
    await loadStarterGrid(stage.as(admin));

    const pipeline = await buildPipeline(stage, admin, { north, south });

    for (let count = 0; count < leadCount; count++) {
      stage.goBack(stage.between(0, 180));
      const adviser = stage.pick([north, south]);
      const { id } = await meetSomeone(stage, adviser, { type: "lead" });
      const isScored = count % 8 === 0;
      if (isScored) await answerGrid(stage, adviser.actor, id);
      await placeLead(stage, pipeline, adviser.actor, { contactId: id, isScored });
    }
    const customerIds: string[] = [];
    for (let count = 0; count < caseCount; count++)
      customerIds.push(await playCase(stage, stage.pick([north, south]), stage.pick(templateIds)));
    const demoCustomerId = await playDemoCustomer(stage, north, only(templateIds));
    await buildModules(stage, admin, [demoCustomerId, ...customerIds.slice(0, 5)]);
    await inviteDemoLead(stage, south);
    await receiveInquiries(stage, admin);
    await planWork(stage, { admin, advisers: [north.actor, south.actor], demoCustomerId });
    await buildMoney(stage, admin, templateIds, [demoCustomerId, ...customerIds.slice(0, 14)]);
    await fillInbox(stage, { admin, north: north.actor, south: south.actor }, customerIds);
    await addSampleWatches(stage, admin);
    await fillDashboards(stage, admin);
    await writeNotes(stage, admin);
    await listThingsToDo(stage, admin, north.actor);
    await storeFiles(stage, admin);
    await planBoards(stage, admin, [north.actor, south.actor]);
    await fillAddressBook(stage, admin);
    await stockInventory(stage, admin);
    await runCampaigns(stage, tx, admin);
    await fillMailbox(stage, { admin, north: north.actor, south: south.actor });
    await pinShortcuts(stage, admin);

    const signInEmails = [demoAccounts.customer.email, demoAccounts.lead.email];
    await tx.update(users).set({ passwordHash }).where(inArray(users.email, signInEmails));
    await notifyOfLastDays({ ...services, db: tx });
    for (const table of [outbox, oneTimeTokens, mails]) await tx.delete(table);
    // The administrator has read what was answered.
    await tx.execute(sql`insert into ${chatReads} (chat_id, user_id, last_read_seq)
      select id, ${admin.userId}, last_seq from ${chats} where waiting_since is null and kind <> 'team'`);
  });
  await services.db.execute(sql`analyze`);
}

/** What is older is no longer news, and nobody is to be reminded by mail of a day that never was. */
async function notifyOfLastDays(services: Services): Promise<void> {
  const { db, now } = services;
  const older = subquery
    .select({ id: events.id })
    .from(events)
    .where(lt(events.at, daysFrom(now(), -3)));
  await db.delete(pendingEvents).where(inArray(pendingEvents.eventId, older));
  while (await drainEvents(services, subscribers));
  await db.update(notifications).set({ seenAt: now() });
}

async function playCase(stage: Stage, adviser: Adviser, templateId: string): Promise<string> {
  const stepsDone = stage.pick([0, 0, 0, 1, 1, 2, 2, 3, 5]);
  const daysInStep = stage.between(3, stepsDone === 0 ? 20 : 34);
  stage.goBack(daysInStep + stepsDone * 18);

  const contact = await meetSomeone(stage, adviser, {});
  const memberIds: string[] = [];
  if (stage.chance(30)) memberIds.push(await addFamilyMember(stage, adviser, contact, "spouse"));
  if (stage.chance(20)) memberIds.push(await addFamilyMember(stage, adviser, contact, "child"));
  const played = await Case.open(stage, adviser.actor, contact, templateId, memberIds);

  for (const step of played.steps.slice(0, stepsDone)) {
    const daysEarly = step.position < stepsDone ? ([7, -3, 5, -4][step.position - 1] ?? 0) : 0;
    stage.goBack(daysInStep + (stepsDone - step.position) * 18 + daysEarly);
    await played.finish(step);
  }
  const current = played.steps[stepsDone];
  if (current) stage.goBack(stage.between(0, 2));
  await (current ? played.workOn(current) : played.close());
  return contact.id;
}

async function playDemoCustomer(stage: Stage, adviser: Adviser, templateId: string): Promise<string> {
  stage.goBack(6);
  const known = {
    firstName: "Lucía",
    lastName: "Gómez Herrera",
    gender: "female",
    email: demoAccounts.customer.email,
  } as const;
  const contact = await meetSomeone(stage, adviser, known);
  const childId = await addFamilyMember(stage, adviser, contact, "child");
  const played = await Case.open(stage, adviser.actor, contact, templateId, [childId]);
  const step = only(played.steps);
  await played.say(
    "adviser",
    step,
    "Hola, Lucía. Ya abrimos su trámite. En este paso puede subir los primeros documentos.",
  );

  stage.goBack(1);
  await played.approve(only(step.documents));
  await played.upload(only(step.documents.slice(1)));
  await played.say(
    "customer",
    step,
    "Ya subí el pasaporte y la carta. ¿Los extractos pueden ser de una cuenta de ahorros?",
  );
  await played.say("adviser", step, "Sí, de ahorros sirven. Su pasaporte quedó aprobado.");
  return contact.id;
}

async function inviteDemoLead(stage: Stage, adviser: Adviser): Promise<void> {
  stage.goBack(1);
  const { email } = demoAccounts.lead;
  const known = {
    type: "lead",
    firstName: "Mateo",
    lastName: "Villegas Ríos",
    gender: "male",
    email,
  } as const;
  const { id: contactId } = await meetSomeone(stage, adviser, known);
  await inviteCustomer(stage.as(adviser.actor), { contactId, email });
}
