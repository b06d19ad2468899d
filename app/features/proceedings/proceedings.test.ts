import { describe, expect, test } from "vitest";
import { assignContact } from "~/features/contacts/change-access.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { waiveDocument } from "~/features/documents/adjust-request.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { getOverview } from "~/features/portal/get-progress.server";
import {
  moveTemplateStep,
  removeTemplateStep,
  updateTemplateStep,
} from "~/features/templates/edit-steps.server";
import { getTemplate } from "~/features/templates/get-templates.server";
import { getToday } from "~/features/today/get-today.server";
import { aCase, aDocumentType, anUpload, aTemplate, uploadAndApprove } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { aStaffMember } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { addDeadline, meetDeadline } from "./deadlines.server";
import { getBoard } from "./get-board.server";
import { getProceeding, listOwnProceedings, listSteps } from "./get-proceeding.server";
import { listProceedings } from "./list-proceedings.server";
import { addMember, removeMember } from "./members.server";
import { completeStep, reopenStep, skipStep, startStep } from "./move-step.server";
import { openProceeding } from "./open-proceeding.server";
import { attachPaper, removePaper } from "./papers.server";
import { addStep, planStep, requestDocument } from "./plan-steps.server";
import { closeProceeding, reopenProceeding, setFileNumber } from "./update-proceeding.server";

const statusesOf = async (user, proceedingId) =>
  (await listSteps(user, { proceedingId })).map(({ status }) => status);
const checklistOf = async (user, proceedingId) =>
  (await listSteps(user, { proceedingId })).flatMap(({ documents }) =>
    documents.map(({ about, name, status }) => `${about.name}: ${name}, ${status}`),
  );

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

describe("a step", () => {
  test("cannot close until its documents are approved, and then the next one starts", async () => {
    const { adviser, customer, proceedingId, stepId, documentId } = await aCase();
    await uploadDocument(customer, { documentId, file: await anUpload() });
    await expect(completeStep(adviser, { stepId })).rejects.toMatchObject({
      code: "proceedings.documentsOutstanding",
    });

    await uploadAndApprove(adviser, documentId);
    await Promise.all([completeStep(adviser, { stepId }), completeStep(adviser, { stepId })]);
    expect(await statusesOf(adviser, proceedingId)).toEqual(["done", "active", "pending"]);
  });

  test("closes once its documents are waived", async () => {
    const { adviser, proceedingId, stepId, documentId } = await aCase();
    await waiveDocument(adviser, { documentId });
    await completeStep(adviser, { stepId });
    expect((await statusesOf(adviser, proceedingId))[0]).toBe("done");
  });

  test("is overridden only by someone entitled, with a reason that the customer never reads", async () => {
    const { admin, adviser, customer, proceedingId, stepId } = await aCase();
    await expect(completeStep(adviser, { stepId, overrideReason: "Urgent" })).rejects.toMatchObject({
      status: 403,
    });
    await expect(completeStep(admin, { stepId, overrideReason: " " })).rejects.toMatchObject({ status: 409 });

    await completeStep(admin, { stepId, overrideReason: "Urgent" });
    expect((await listSteps(adviser, { proceedingId }))[0]).toMatchObject({
      status: "done",
      overrideReason: "Urgent",
    });
    expect(JSON.stringify(await listOwnProceedings(customer))).not.toContain("Urgent");
    expect((await getOverview(customer)).needs.documents).toHaveLength(1);
  });

  test("that is done opens again when a new member owes it a document", async () => {
    const { adviser, contactId, proceedingId, stepId, documentId } = await aCase();
    await uploadAndApprove(adviser, documentId);
    await completeStep(adviser, { stepId });
    const { relativeId } = await addRelative(adviser, { contactId, kind: "child", firstName: "Tomás" });
    await addMember(adviser, { proceedingId, relativeId });
    expect(await statusesOf(adviser, proceedingId)).toEqual(["active", "active", "pending"]);
  });

  test("that is skipped asks for nothing until it is reopened", async () => {
    const { adviser, customer, proceedingId, stepId, documentId } = await aCase();
    await expect(skipStep(adviser, { stepId })).rejects.toMatchObject({
      details: { fields: { reason: {} } },
    });
    await skipStep(adviser, { stepId, reason: "Exempt" });
    expect((await getOverview(customer)).needs.documents).toEqual([]);
    await expect(uploadDocument(customer, { documentId, file: await anUpload() })).rejects.toMatchObject({
      code: "documents.notWanted",
    });

    await reopenStep(adviser, { stepId });
    expect(await statusesOf(adviser, proceedingId)).toEqual(["active", "active", "pending"]);
    expect((await getOverview(customer)).needs.documents).toHaveLength(1);
  });

  test("can be added between others, and started early with its own date", async () => {
    const { adviser, proceedingId } = await aCase();
    const { stepId } = await addStep(adviser, {
      proceedingId,
      name: "Interview",
      dueDays: 2,
      whoActs: "firm",
      position: 2,
    });
    await planStep(adviser, { stepId, dueOn: "01/06/2026" });
    await startStep(adviser, { stepId });

    const steps = await listSteps(adviser, { proceedingId });
    expect(steps.map(({ position, name }) => `${position} ${name}`)).toEqual([
      "1 Gather",
      "2 Interview",
      "3 File",
      "4 Decision",
    ]);
    expect(steps[1]).toMatchObject({ status: "active", dueOn: "2026-06-01" });
  });

  test("is assigned only to someone who sees the contact, and released when they no longer do", async () => {
    const { admin, adviser, contactId, proceedingId, stepId } = await aCase();
    const colleague = await aStaffMember();
    await expect(planStep(adviser, { stepId, assignedTo: colleague.id })).rejects.toMatchObject({
      status: 422,
    });

    await planStep(adviser, { stepId, assignedTo: adviser.id });
    await assignContact(admin, { contactId, assignedTo: colleague.id });
    await drainPendingEvents();
    expect((await getProceeding(admin, { proceedingId })).responsible.id).toBe(colleague.id);
  });

  test("takes several documents of one type when they are labelled", async () => {
    const { adviser, proceedingId, stepId, typeId } = await aCase();
    await expect(requestDocument(adviser, { stepId, typeId })).rejects.toMatchObject({
      details: { fields: { label: {} } },
    });
    await requestDocument(adviser, { stepId, typeId, label: "Old", withTranslation: true });
    expect((await checklistOf(adviser, proceedingId)).slice(1)).toEqual([
      "Lucía Gómez: Passport · Old, requested",
      "Lucía Gómez: Passport · Old (translation), requested",
    ]);
  });

  test("holds papers that the customer can read until they are removed", async () => {
    const { adviser, customer, stepId } = await aCase();
    const { paperId } = await attachPaper(adviser, {
      stepId,
      direction: "received",
      title: "Letter",
      file: await anUpload(),
    });
    const [paper] = (await listOwnProceedings(customer))[0].steps[0].papers;
    expect(paper).toMatchObject({ title: "Letter", direction: "received" });
    expect((await call(customer, "GET", paper.file.url)).status).toBe(200);

    await removePaper(adviser, { stepId, paperId });
    expect((await call(customer, "GET", paper.file.url)).status).toBe(404);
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

test("proceedings are found by contact, member, number and file number", async () => {
  const { adviser, contactId, proceedingId } = await aCase();
  const { relativeId } = await addRelative(adviser, { contactId, kind: "child", firstName: "Sofía" });
  await addMember(adviser, { proceedingId, relativeId });
  await setFileNumber(adviser, { proceedingId, fileNumber: "V_3001" });
  const { number } = await getProceeding(adviser, { proceedingId });
  const count = async (q) => (await listProceedings(adviser, { q })).totalElements;
  expect(await Promise.all(["GOMEZ luc", "sofia", `#${number}`, "v_30", "v%", "pérez"].map(count))).toEqual([
    1, 1, 1, 1, 0, 0,
  ]);
});

test("the board has the template's steps, and those added by hand in their place", async () => {
  const { adviser, contactId, templateId, proceedingId, stepId } = await aCase();
  await openProceeding(adviser, { contactId, templateId });
  await addStep(adviser, { proceedingId, name: "Interview", dueDays: 2, whoActs: "firm", position: 2 });
  await skipStep(adviser, { stepId, reason: "Exempt" });

  const { columns } = await getBoard(adviser);
  expect(columns.map(({ stepName, total, cards }) => [stepName, total, cards.length])).toEqual([
    ["Gather", 1, 1],
    ["Interview", 1, 1],
    ["File", 0, 0],
    ["Decision", 0, 0],
  ]);
});

test("Today counts what is due, as the days pass", async () => {
  const { adviser, proceedingId } = await aCase();
  await addDeadline(adviser, { proceedingId, name: "Reply", dueOn: "2026-04-12" });
  async function figures() {
    const { week, late, deadlines } = await getToday(adviser);
    return [week, late, deadlines].map(({ totalElements }) => totalElements);
  }

  expect(await figures()).toEqual([0, 0, 0]);
  clock.advanceDays(10);
  expect(await figures()).toEqual([1, 0, 1]);
  clock.advanceDays(1);
  const [{ id: deadlineId }] = (await getProceeding(adviser, { proceedingId })).deadlines;
  await meetDeadline(adviser, { proceedingId, deadlineId });
  expect(await figures()).toEqual([0, 1, 0]);
});
