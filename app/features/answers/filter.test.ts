import { beforeEach, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { createContact } from "~/features/contacts/create-contact.server";
import { addRelative } from "~/features/contacts/family.server";
import { saveModuleAnswers } from "~/features/modules/save-answers.server";
import { saveList } from "~/features/questions/lists/lists.server";
import { addOptions } from "~/features/questions/lists/options.server";
import { aModule, aQuestion } from "../../../test/support/modules";
import { anAdministrator, aStaffMember, db, portalUserOf } from "../../../test/support/people";
import { getAnswerFilter, matchAnswers } from "./filter.server";

let admin;
let anaId;

beforeEach(async () => {
  admin = await anAdministrator();
  const { listId } = await saveList(admin, { names: { en: "Languages" } });
  await addOptions(admin, { listId, lines: "English\nFrench\nGerman" });
  const types = {
    mother: "one_of",
    speaks: "several_of",
    married: "yes_no",
    years: "number",
    funds: "money",
  };
  for (const [code, type] of Object.entries({ ...types, arrival: "date", employer: "text" }))
    await aQuestion(admin, code, type, { listId });
  await aQuestion(admin, "born", "date", { contactField: "birthDate" });
  await aQuestion(admin, "mobile", "phone", { contactField: "phone" });
  await aQuestion(admin, "town", "text", { contactField: "city" });
  const profile = await aModule(admin, [...Object.keys(types), "arrival"], { isForFamily: true });
  const jobs = await aModule(admin, ["employer", "town"], { isRepeating: true });

  const known = { birthDate: "15/02/1997", phone: "324 555 0142", city: "Bogotá" };
  anaId = (await createContact(admin, { firstName: "Ana", ...known })).id;
  const betoId = (await createContact(admin, { firstName: "Beto" })).id;
  const { relativeId } = await addRelative(admin, { contactId: betoId, kind: "child", firstName: "Caro" });
  const save = (contactId, moduleId, answers, aboutContactId) =>
    saveModuleAnswers(admin, { contactId, moduleId, answers, aboutContactId });

  await save(anaId, profile, {
    mother: "french",
    speaks: ["english", "french"],
    married: true,
    years: "2,5",
  });
  await save(anaId, profile, { funds: "1.500.000", arrival: "01/03/2020" });
  await save(betoId, profile, {
    mother: "english",
    speaks: ["english"],
    married: false,
    years: "10",
    funds: "900",
  });
  await save(betoId, profile, { married: true }, relativeId);
  await save(anaId, jobs, { employer: "Café Ñandú" });
  await save(betoId, jobs, { employer: "100% Lana", town: "Cali" });
});

async function find(question, operator, answer, user = admin) {
  const where = await matchAnswers(user, { question, operator, answer });
  const rows = await db.select().from(contacts).where(where).orderBy(contacts.name);
  return rows.map(({ name }) => name).join();
}

test("each type of answer is compared in its own way", async () => {
  for (const [question, operator, answer, names] of [
    ["mother", "is", "french", "Ana"],
    ["speaks", "is", "english", "Ana,Beto"],
    ["speaks", "is", "german", ""],
    ["married", null, "true", "Ana"],
    ["married", "atLeast", "false", "Beto"],
    ["years", "atLeast", "2,5", "Ana,Beto"],
    ["years", "atMost", "9", "Ana"],
    ["funds", "atLeast", "1.000.000", "Ana"],
    ["arrival", "atMost", "01/03/2020", "Ana"],
    ["arrival", "atLeast", "02/03/2020", ""],
    ["employer", "contains", "CAFE ñan", "Ana"],
    ["employer", "contains", "%", "Beto"],
    ["born", "atMost", "31/12/1997", "Ana"],
    ["mobile", "contains", "555 01", "Ana"],
    ["town", "contains", "bogota", "Ana"],
    ["town", "contains", "cali", "Beto"],
    ["years", "atLeast", "many", ""],
    ["gone", "is", "true", ""],
    ["years", "atLeast", null, "Ana,Beto,Caro"],
  ]) {
    expect.soft(await find(question, operator, answer), `${question} ${operator} ${answer}`).toBe(names);
  }
});

test("the filter names what it cannot read, and is only for staff who read answers", async () => {
  const { chosen } = await getAnswerFilter(admin, { question: "arrival", answer: "31/02/2020" });
  expect(chosen).toMatchObject({ operators: ["atLeast", "atMost"], unread: "31/02/2020" });

  for (const user of [
    await aStaffMember({ holding: ["customers:list"] }),
    await portalUserOf(admin, anaId),
  ]) {
    await expect(find("married", "is", "true", user)).rejects.toMatchObject({ status: 403 });
    await expect(getAnswerFilter(user)).rejects.toMatchObject({ status: 403 });
  }
});
