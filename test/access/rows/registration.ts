import { saveCategory } from "~/features/questions/categories.server";
import { saveConditionRule } from "~/features/rating/editor/rules.server";
import { saveGroup } from "~/features/rating/editor/save-group.server";
import { listStepAnswers, saveStep } from "~/features/rating/steps.server";
import { anUpload } from "../../support/cases";
import { aList, aQuestion } from "../../support/forms";
import { makePhoto } from "../../support/specimens";
import {
  administrators,
  advisersAndPortal,
  itsCustomer,
  itsPeople,
  itsStaff,
  portal,
  signedIn,
} from "../answers";

export async function prepare({ actors: { admin, customer } }) {
  const askedId = await aQuestion(admin, "scan", "file");
  const picture = await anUpload("step.jpg", await makePhoto());
  const { id: stepGroupId, image } = await saveGroup(admin, { name: "Papers", itemList: ["scan"], picture });
  await saveStep(customer, { groupId: stepGroupId, answers: { scan: await anUpload() } });
  const gate = await saveConditionRule(admin, { groupId: stepGroupId, kind: "gate", names: { en: "Gate" } });

  return {
    listId: await aList(admin),
    questionId: await aQuestion(admin, "spare", "yes_no"),
    ...(await saveCategory(admin, { names: { en: "Travel" } })),
    askedId,
    stepGroupId,
    gateId: gate.ruleId,
    imageId: image.split("/").at(-1),
    answerId: (await listStepAnswers(customer))[0].files.scan.url.split("/").at(-2),
  };
}

/** Forms that only those who build questionnaires may send, each with its fields. */
const building = (intents) =>
  Object.fromEntries(Object.entries(intents).map(([name, fields]) => [name, [administrators, fields]]));

const named = { "names.en": "Name" };
const group = { groupId: ":stepGroupId" };
const category = { categoryId: ":categoryId" };
const option = { code: "red" };

export const pages = {
  "/admin/lists": administrators,
  "/admin/lists/:listId": administrators,
  "/admin/questions": administrators,
  "/admin/questions/:questionId": administrators,
  "/admin/form-categories": administrators,
  "/admin/starters": administrators,
  "/admin/rating-matrix": administrators,
  "/admin/rating-matrix?group=:stepGroupId&find=spare": administrators,
  "/admin/customers/:contactId?tab=answers": itsStaff,
  "/admin/customers/:contactId/register": itsStaff,
  "/register": portal,
  "/register?contactId=:contactId": itsCustomer,
};

export const forms = {
  "/admin/lists": building({ create: named }),
  "/admin/lists/:listId": building({
    save: named,
    delete: {},
    addOptions: { lines: "Pink" },
    renameOption: { ...option, ...named },
    moveOption: { ...option, position: "2" },
    removeOption: option,
    restoreOption: option,
  }),
  "/admin/questions": building({ create: { "labels.en": "Why?", type: "text" } }),
  "/admin/questions/:questionId": building({
    update: { "labels.en": "Why?" },
    editCondition: { change: "any" },
    remove: {},
    restore: {},
  }),
  "/admin/form-categories": building({
    save: named,
    move: { ...category, position: "1" },
    delete: category,
    moveQuestion: { questionId: ":questionId", position: "1" },
  }),
  "/admin/starters": {
    loadTemplates: [administrators, { cases: "visit", language: "es" }],
    // The world has a matrix of its own.
    loadGrid: [{ ...administrators, admin: 409 }, {}],
  },
  "/admin/rating-matrix": building({
    saveGroup: { name: "Family" },
    moveGroup: { ...group, position: "1" },
    deleteGroup: group,
    saveThresholds: { approveScore: "67" },
    addItems: { ...group, itemList: "spare" },
    moveQuestion: { ...group, questionId: ":askedId", position: "1" },
    removeItem: { ...group, questionId: ":askedId" },
    saveQuestionRule: { ...group, question: "spare", "points.true": "5" },
    saveConditionRule: { ...group, ...named, kind: "gate" },
    editCondition: { ...group, ruleId: ":gateId", change: "any" },
    deleteRule: { ...group, ruleId: ":gateId" },
    try: {},
  }),
  "/admin/customers/:contactId/register": { saveStep: [itsStaff, group] },
  "/register": { saveStep: [{ ...portal, lead: 422 }, group], giveConsent: [portal, { consent: "on" }] },
};

export const calls = {
  "GET /api/v1/admin/rating-group": [administrators],
  "POST /api/v1/admin/rating-group": [administrators, { name: "Family" }],
  "DELETE /api/v1/admin/rating-group/:stepGroupId": [administrators],
  "POST /api/v1/admin/rating-matrix/try": [administrators, {}],
  "GET /api/v1/rating-group": [advisersAndPortal],
  "GET /api/v1/rating-group/:stepGroupId": [advisersAndPortal],
  "POST /api/v1/rating-group/:stepGroupId": [itsPeople, { contactId: ":contactId" }],
  "GET /api/v1/rating-group/:stepGroupId/image/:imageId": [signedIn],
  "GET /api/v1/answers/:answerId/file": [itsPeople],
};
