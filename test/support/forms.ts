import { createContact } from "~/features/contacts/create-contact.server";
import {
  createQuestion,
  editQuestionCondition,
  updateQuestion,
} from "~/features/questions/edit-questions.server";
import { saveList } from "~/features/questions/lists/lists.server";
import { addOptions } from "~/features/questions/lists/options.server";
import { saveGroup } from "~/features/rating/editor/save-group.server";
import { anAdministrator, aStaffMember, portalUserOf } from "./people";

export async function aList(admin, lines = "Red\nGreen\nBlue") {
  const { listId } = await saveList(admin, { names: { en: "Colours" } });
  await addOptions(admin, { listId, lines });
  return listId;
}

/** `onlyAfter` is the code of a yes or no that must be yes. */
export async function aQuestion(admin, code, type, { listId, onlyAfter, ...settings } = {}) {
  const labels = { en: code };
  const { questionId } = await createQuestion(admin, { code, type, labels, listId });
  await updateQuestion(admin, { questionId, labels, isRequired: true, ...settings });
  if (onlyAfter) await showOnlyAfter(admin, questionId, onlyAfter);
  return questionId;
}

export const showOnlyAfter = (admin, questionId, question) =>
  editQuestionCondition(admin, { questionId, change: "add", question, operator: "is", value: true });

export const aStep = async (admin, itemList, settings = {}) =>
  (await saveGroup(admin, { name: "Step", itemList, ...settings })).id;

/** An adviser's lead, with a portal account. */
export async function aLead() {
  const [admin, adviser] = [await anAdministrator(), await aStaffMember()];
  const { id: contactId } = await createContact(adviser, { firstName: "Mateo", type: "lead" });
  return { admin, adviser, contactId, lead: await portalUserOf(adviser, contactId) };
}
