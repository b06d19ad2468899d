import { describe, expect, test } from "vitest";
import { assignContact } from "~/features/contacts/change-access.server";
import { addRelative } from "~/features/contacts/family.server";
import { waiveDocument } from "~/features/documents/adjust-request.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { getOverview } from "~/features/portal/get-progress.server";
import { aCase, anUpload, checklistOf, uploadAndApprove } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aStaffMember } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { getProceeding, listOwnProceedings, listSteps } from "./get-proceeding.server";
import { addMember } from "./members.server";
import { completeStep, reopenStep, skipStep, startStep } from "./move-step.server";
import { attachPaper, removePaper } from "./papers.server";
import { addStep, planStep, requestDocument } from "./plan-steps.server";

const statusesOf = async (user, proceedingId) =>
  (await listSteps(user, { proceedingId })).map(({ status }) => status);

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
