import { beforeEach, describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { questions } from "~db/schema/questions";
import { ratingGroups } from "~db/schema/rating";
import { createContact } from "~/features/contacts/create-contact.server";
import { listDocumentTypes, retireDocumentType } from "~/features/documents/types.server";
import { saveBrand } from "~/features/firm/brand.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { getTemplate, listTemplates } from "~/features/templates/get-templates.server";
import { getToday } from "~/features/today/get-today.server";
import { aDocumentType } from "../../../test/support/cases";
import { aQuestion, aStep } from "../../../test/support/forms";
import { aStaffMember, anAdministrator, db } from "../../../test/support/people";
import { caseKeys, starterCases } from "./cases";
import { starterTypes } from "./document-types";
import { inThree } from "./in-three";
import { getStarterGrid, loadStarterGrid } from "./load-grid.server";
import { listStarterTemplates, loadStarterTemplates } from "./load-templates.server";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const namesOf = (rows) => rows.map(({ name }) => name);

describe("starter templates", () => {
  test("have every name in three languages", () => {
    const texts = Object.values(starterCases).flatMap(({ names, steps }) => [
      names,
      ...steps.map(([name]) => name),
    ]);
    expect(texts.filter((text) => !inThree(text).fr)).toEqual([]);
  });

  test("load in the chosen language, with their documents and no people", async () => {
    const { templateIds } = await loadStarterTemplates(admin, { cases: [...caseKeys], language: "fr" });

    const visit = await getTemplate(admin, { templateId: templateIds[caseKeys.indexOf("visit")] });
    expect(visit.name).toBe("Visa de visiteur");
    expect(namesOf(visit.steps)).toEqual(["Documents de voyage", "Dépôt de la demande", "Décision"]);
    expect(visit.steps[0].documents).toHaveLength(2);
    expect(await listDocumentTypes(admin)).toHaveLength(Object.keys(starterTypes).length);
    expect((await listStarterTemplates(admin)).map(({ templateId }) => templateId)).toEqual(templateIds);
    expect(await db.$count(contacts)).toBe(0);
  });

  test("load once, though asked for twice at once and in two languages", async () => {
    const [first, second] = await Promise.all(
      ["es", "en"].map((language) => loadStarterTemplates(admin, { cases: ["visit", "visit"], language })),
    );
    expect(second).toEqual(first);
    expect(await listTemplates(admin)).toMatchObject([{ stepCount: 3 }]);
    expect(namesOf(await listDocumentTypes(admin))).toEqual(["Bank statements", "Passport"]);
  });

  test("use the firm's own document type of the same name, unless it is retired", async () => {
    const typeId = await aDocumentType(admin, { names: { es: "PASAPORTE" } });
    const retiredId = await aDocumentType(admin, { names: { en: "Bank statements" } });
    await retireDocumentType(admin, { typeId: retiredId, retired: true });

    await loadStarterTemplates(admin, { cases: ["visit"], language: "es" });
    expect((await listDocumentTypes(admin)).filter(({ isArchived }) => !isArchived)).toMatchObject([
      { name: "Bank statements" },
      { id: typeId, name: "PASAPORTE" },
    ]);
  });

  test("need a case, and the authority over both templates and document types", async () => {
    await expect(loadStarterTemplates(admin, { language: "es" })).rejects.toMatchObject({
      details: { fields: { cases: { code: "starters.noCase" } } },
    });
    const editor = await aStaffMember({ holding: ["templates:manage"] });
    await expect(loadStarterTemplates(editor, { cases: ["visit"], language: "es" })).rejects.toMatchObject({
      status: 403,
    });
  });
});

describe("the starter grid", () => {
  test("loads once, though asked for twice at once", async () => {
    await Promise.all([loadStarterGrid(admin), loadStarterGrid(admin)]);
    expect(await db.$count(ratingGroups)).toBe(7);
    expect(await getStarterGrid(admin)).toMatchObject({
      state: "loaded",
      questionCount: await db.$count(questions),
    });
  });

  test("leaves a firm's own questions and matrix alone, and says which is in the way", async () => {
    await aQuestion(admin, "education", "text");
    await expect(loadStarterGrid(admin)).rejects.toMatchObject({
      code: "starters.codesTaken",
      details: { values: { codes: "education" } },
    });
    await aStep(admin, ["education"]);
    await expect(loadStarterGrid(admin)).rejects.toMatchObject({ code: "starters.ownMatrix" });
    expect(await db.$count(questions)).toBe(1);
  });
});

test("an owner's checklist ticks each step as it is done, and goes with the first proceeding", async () => {
  const listDone = async () =>
    Object.entries((await getToday(admin)).firstSteps).flatMap(([step, isDone]) => (isDone ? step : []));
  expect(await listDone()).toEqual([]);

  const { templateIds } = await loadStarterTemplates(admin, { cases: ["visit"], language: "es" });
  const colleague = await aStaffMember();
  expect(await listDone()).toEqual(["team", "template"]);
  expect((await getToday(colleague)).firstSteps).toBeNull();

  await saveBrand(admin, {
    productName: "Trámite",
    companyName: "Rumbo Norte",
    brandColor: "#1d6fb8",
    defaultLayout: "classy",
  });
  await aStep(admin, []);
  const { id: contactId } = await createContact(admin, { firstName: "Lucía" });
  expect(await listDone()).toEqual(["firm", "team", "template", "scoring", "contact"]);

  await openProceeding(admin, { contactId, templateId: templateIds[0] });
  expect((await getToday(admin)).firstSteps).toBeNull();
});
