import { getModulePart } from "~/features/modules/get-answers.server";
import { saveModuleAnswers } from "~/features/modules/save-answers.server";
import { aModule, aQuestion } from "../../support/modules";
import { administrators, itsCustomer, itsStaff, portal } from "../answers";

export async function prepare({ actors: { admin }, ids: { contactId } }) {
  const moduleQuestionId = await aQuestion(admin, "street", "text");
  const moduleId = await aModule(admin, ["street"], { isRepeating: true, isForFamily: true });
  await saveModuleAnswers(admin, { contactId, moduleId, answers: { street: "Casa de Lucía" } });
  const [{ entryId }] = (await getModulePart(admin, { contactId, moduleId })).part.sheets;
  return { moduleId, moduleQuestionId, moduleEntryId: entryId };
}

const settings = { "names.en": "Trips", audience: "staff", isRepeating: "on" };

const partForms = (who) => ({
  save: [who, { aboutContactId: ":relativeId", "answers.street": "Calle 1" }],
  removeEntry: [who, { entryId: ":moduleEntryId" }],
  copyEntries: [who, { sameAs: ":relativeId" }],
});

export const pages = {
  "/admin/app-modules": administrators,
  "/admin/app-modules/:moduleId": administrators,
  "/admin/customers/:contactId/modules/:moduleId": itsStaff,
  "/app/file": portal,
  "/app/file?contactId=:contactId": itsCustomer,
  "/app/file/:moduleId": portal,
  "/app/file/:moduleId?entryId=:moduleEntryId": itsCustomer,
  "/app/file/:moduleId?aboutContactId=:relativeId": itsCustomer,
};

export const forms = {
  "/admin/app-modules": {
    create: [administrators, settings],
    move: [administrators, { moduleId: ":moduleId", position: "2" }],
  },
  "/admin/app-modules/:moduleId": {
    update: [administrators, settings],
    chooseDates: [administrators],
    addQuestions: [administrators, { codes: "street" }],
    moveQuestion: [administrators, { questionId: ":moduleQuestionId", position: "1" }],
    removeQuestion: [administrators, { questionId: ":moduleQuestionId" }],
    remove: [administrators],
    restore: [administrators],
  },
  "/admin/customers/:contactId/modules/:moduleId": partForms(itsStaff),
  "/app/file/:moduleId": { ...partForms(itsCustomer), giveConsent: [portal, { consent: "on" }] },
};
