import { describe, expect, test } from "vitest";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { getOverview } from "~/features/portal/get-progress.server";
import {
  moveTemplateStep,
  removeTemplateStep,
  updateTemplateStep,
} from "~/features/templates/edit-steps.server";
import { getTemplate } from "~/features/templates/get-templates.server";
import { aCase, aDocumentType, anUpload, aTemplate, checklistOf } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { getProceeding, listSteps } from "./get-proceeding.server";
import { addMember, removeMember } from "./members.server";
import { skipStep } from "./move-step.server";
import { openProceeding } from "./open-proceeding.server";
import { closeProceeding, reopenProceeding } from "./update-proceeding.server";

describe("opening a proceeding", () => {
  test("starts its first step, due by the firm's calendar", async () => {
    clock.set("2026-03-11T03:00:00Z");
    const { steps } = await aCase();
    expect(steps.map(({ status, dueOn }) => [status, dueOn])).toEqual([
      ["active", "2026-03-20"],
      ["pending", null],
      ["pending", null],
    ]);
  });

  test("gives each its own number", async () => {
    const { adviser, contactId, templateId } = await aCase();
    const opened = await Promise.all(
      [1, 2, 3, 4].map(() => openProceeding(adviser, { contactId, templateId })),
    );
    expect(new Set(opened.map(({ number }) => number)).size).toBe(4);
  });

  test("copies the template, so that editing it changes no open case", async () => {
    const { admin, adviser, contactId, templateId, proceedingId, steps } = await aCase();
    const [gather, file, decision] = (await getTemplate(admin, { templateId })).steps;
    await removeTemplateStep(admin, { templateId, stepId: gather.id });
    await updateTemplateStep(admin, {
      templateId,
      stepId: file.id,
      name: "Submit",
      dueDays: 1,
      whoActs: "firm",
    });
    await moveTemplateStep(admin, { templateId, stepId: decision.id, position: 1 });

    expect(await listSteps(adviser, { proceedingId })).toEqual(steps);
    const { relativeId } = await addRelative(adviser, { contactId, kind: "child", firstName: "Tomás" });
    await addMember(adviser, { proceedingId, relativeId });
    expect(await checklistOf(adviser, proceedingId)).toContain("Tomás: Passport, requested");

    const next = await openProceeding(adviser, { contactId, templateId });
    expect((await listSteps(adviser, { proceedingId: next.id })).map(({ name }) => name)).toEqual([
      "Decision",
      "Submit",
    ]);
  });

  test("gives each family member their own checklist, which the principal uploads", async () => {
    const { admin, adviser, customer, contactId, typeId } = await aCase();
    const birth = {
      typeId: await aDocumentType(admin, { names: { en: "Birth record" } }),
      forWhom: "child",
      withTranslation: true,
    };
    const templateId = await aTemplate(admin, [["Gather", { typeId, forWhom: "applicants" }, birth]]);
    const memberIds = [];
    for (const [kind, firstName] of [
      ["child", "Tomás"],
      ["sponsor", "Rosa"],
    ]) {
      memberIds.push((await addRelative(adviser, { contactId, kind, firstName })).relativeId);
    }

    const { id: proceedingId } = await openProceeding(adviser, { contactId, templateId, memberIds });
    const [{ documents }] = await listSteps(adviser, { proceedingId });
    await uploadDocument(customer, { documentId: documents[1].id, file: await anUpload() });
    expect(await checklistOf(adviser, proceedingId)).toEqual([
      "Lucía Gómez: Passport, requested",
      "Tomás: Passport, uploaded",
      "Tomás: Birth record, requested",
      "Tomás: Birth record (translation), requested",
    ]);
  });

  test("takes only relatives as members", async () => {
    const { adviser, contactId, templateId } = await aCase();
    const { id } = await createContact(adviser, { firstName: "Vecino" });
    await expect(openProceeding(adviser, { contactId, templateId, memberIds: [id] })).rejects.toMatchObject({
      status: 422,
    });
  });
});

test("a member who leaves owes nothing, and finds the same checklist on coming back", async () => {
  const { adviser, contactId, proceedingId } = await aCase();
  const { relativeId } = await addRelative(adviser, { contactId, kind: "spouse", firstName: "Pablo" });
  await addMember(adviser, { proceedingId, relativeId });
  await removeMember(adviser, { proceedingId, relativeId });
  expect((await checklistOf(adviser, proceedingId)).slice(1)).toEqual(["Pablo: Passport, waived"]);
  await addMember(adviser, { proceedingId, relativeId });
  expect((await checklistOf(adviser, proceedingId)).slice(1)).toEqual(["Pablo: Passport, requested"]);
});

test("a closed proceeding has an outcome, and changes no more until it is reopened", async () => {
  const { adviser, customer, proceedingId, stepId } = await aCase();
  await closeProceeding(adviser, { proceedingId, outcome: "withdrawn", outcomeNote: "Unpaid" });
  await expect(skipStep(adviser, { stepId })).rejects.toMatchObject({ code: "proceedings.closed" });
  expect(await getOverview(customer)).toMatchObject({
    needs: { documents: [] },
    proceedings: [{ outcome: "withdrawn" }],
  });
  expect(JSON.stringify(await getOverview(customer))).not.toContain("Unpaid");

  await reopenProceeding(adviser, { proceedingId });
  expect(await getProceeding(adviser, { proceedingId })).toMatchObject({
    status: "open",
    outcome: null,
    currentStep: { name: "Gather" },
  });
});
