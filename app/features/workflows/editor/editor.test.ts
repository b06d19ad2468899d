import { beforeEach, describe, expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { syncTemplates } from "~/features/whatsapp/templates/sync.server";
import { languages } from "~/i18n/languages";
import { refusedAt } from "../../../../test/support/meetings";
import { anAdministrator, aStaffMember } from "../../../../test/support/people";
import { connectWhatsApp } from "../../../../test/support/whatsapp";
import { aDraftWorkflow, aWorkflow, edit, historyOf, on } from "../../../../test/support/workflows";
import { fieldNames } from "../condition-fields.server";
import { dryRun } from "../dry-run.server";
import { getWorkflow } from "../get-workflows.server";
import { switchOn } from "../switch-workflow.server";
import { moveAction, removeAction, saveAction } from "./edit-workflow.server";
import { getConditionForm, getTriggerForm } from "./get-forms.server";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const tag = { kind: "tag", tag: "Nuevo" };
const wait = { kind: "wait", amount: "2", unit: "hours" };

test("it reads back as a sentence, in the reader's language and the order given", async () => {
  const trigger = { kind: "date", date: "instalment", distance: "3", side: "after" };
  const workflow = await aDraftWorkflow(
    admin,
    trigger,
    [tag, wait],
    [
      ["score", "atLeast", "66,5"],
      ["adviser", "is", "nobody"],
    ],
  );
  await edit(moveAction, admin, workflow, { index: 1, position: 1 });

  expect((await getWorkflow({ ...admin, language: "es" }, workflow)).sentence).toBe(
    "Cuando pasan 3 días desde el vencimiento de una cuota sin pagar, si su puntaje es al menos 66,5 y no tiene asesor, entonces esperar 2 horas y poner la etiqueta «nuevo».",
  );
});

test.each(languages)("every event has words of its own in %s", async (language) => {
  const names = (await getTriggerForm({ ...admin, language }, {})).events.map(({ name }) => name);
  expect(names.filter((name) => /undefined|\w\.\w|[{}]/.test(name))).toEqual([]);
  expect(names.filter((name, index) => names.indexOf(name) !== index)).toEqual([]);
});

test("every condition that the form offers can be worded and run", async () => {
  const conditions = [];
  const blank = await aDraftWorkflow(admin, on("contact.created"), []);
  for (const find of fieldNames) {
    const { control } = await getConditionForm(admin, { ...blank, dialog: "condition", find });
    if (control.options?.length !== 0)
      conditions.push([find, control.operators[1], control.options?.[0].id ?? "1"]);
  }
  const workflow = await aDraftWorkflow(admin, on("contact.created"), [], conditions);
  await createContact(admin, { firstName: "Lucía" });

  expect((await getWorkflow(admin, workflow)).sentence).not.toMatch(/conditions\./);
  expect(await dryRun(admin, workflow)).toMatchObject({ affected: 0, leftOut: 1 });
});

test("a mistyped variable is refused at its field", async () => {
  const notice = { kind: "notify", person: "adviser", text: "Hola {{nombre}}" };
  await expect(aDraftWorkflow(admin, on("contact.created"), [notice])).rejects.toMatchObject(
    refusedAt("text", expect.stringMatching(/variable/i)),
  );
});

test("an edit is refused while it is on, and from a page that has gone stale", async () => {
  const running = await aWorkflow(admin, on("contact.created"), [tag]);
  await expect(edit(saveAction, admin, running, tag)).rejects.toMatchObject({ code: "workflows.isOn" });

  const draft = await aDraftWorkflow(admin, on("contact.created"), [wait, tag]);
  const stale = { ...draft, revision: (await getWorkflow(admin, draft)).revision, index: 0 };
  await removeAction(admin, stale);
  await expect(removeAction(admin, stale)).rejects.toMatchObject({ code: "workflows.changed" });
});

test("nobody switches on what they could not do by hand, or what is unfinished", async () => {
  const manager = await aStaffMember({ holding: ["workflows:manage", "customers:list"] });
  const workflow = await aDraftWorkflow(manager, on("contact.created"), [tag, wait]);

  expect((await getWorkflow(manager, workflow)).problems).toEqual([
    expect.stringMatching(/after the last wait/),
    expect.stringMatching(/your roles/),
  ]);
  await expect(edit(switchOn, manager, workflow)).rejects.toMatchObject({ code: "workflows.notReady" });
});

test("a dry run pages through who would be affected, says why others would not, and starts nothing", async () => {
  for (const type of ["lead", "lead", "customer"]) await createContact(admin, { firstName: type, type });
  const workflow = await aDraftWorkflow(admin, on("contact.created"), [tag], [["type", "is", "lead"]]);

  const { affected, page } = await dryRun(admin, { ...workflow, size: 1 });
  const second = (await dryRun(admin, { ...workflow, size: 1, after: page.next })).page;
  expect([affected, second.next]).toEqual([2, null]);
  expect(second.content[0].id).not.toBe(page.content[0].id);
  expect((await dryRun(admin, { ...workflow, leftOut: true })).page.content).toMatchObject([
    { name: "customer", remarks: ["Condition not met: the contact is a lead."] },
  ]);
  expect(await historyOf(admin, workflow)).toEqual([]);
});

describe("a WhatsApp template", () => {
  connectWhatsApp();
  beforeEach(() => syncTemplates(admin));

  const sending = (whatsappTemplate, purpose) =>
    aDraftWorkflow(admin, on("contact.created"), [{ kind: "whatsapp", whatsappTemplate, purpose }]);

  test("is refused if a blank of it has no value", async () => {
    await expect(sending("retomar", "service")).rejects.toMatchObject(
      refusedAt("whatsappTemplate", "workflows.hasBlanks"),
    );
  });

  test("that is marketing goes only as a promotion", async () => {
    await expect(sending("oferta", "service")).rejects.toMatchObject(
      refusedAt("purpose", "workflows.isMarketing"),
    );
    expect((await getWorkflow(admin, await sending("oferta", "promotion"))).sentence).toContain("Oferta");
  });
});
