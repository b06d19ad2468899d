import { unzipSync } from "fflate";
import { PDFDocument } from "pdf-lib";
import { expect, test } from "vitest";
import { addRelative } from "~/features/contacts/family.server";
import { requestTranslation, waiveDocument } from "~/features/documents/adjust-request.server";
import { approveDocument } from "~/features/documents/review-document.server";
import { saveDocumentType } from "~/features/documents/types.server";
import { uploadDocument } from "~/features/documents/upload-document.server";
import { saveModuleAnswers } from "~/features/modules/save-answers.server";
import { setFilingDay } from "~/features/proceedings/filing-day.server";
import { addMember } from "~/features/proceedings/members.server";
import { aCase, anUpload, uploadAndApprove } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { aModule, aQuestion } from "../../../test/support/modules";
import { readPdf } from "../../../test/support/pdf";
import { makePdf, makePhoto, makeProtectedPdf } from "../../../test/support/specimens";
import { saveFilingLimit } from "./limit.server";
import { getReadiness } from "./readiness.server";

async function aFamilyCase() {
  const world = await aCase();
  const { adviser, contactId, proceedingId } = world;
  const { relativeId } = await addRelative(adviser, { contactId, kind: "child", firstName: "Tomás/../Ñ" });
  await addMember(adviser, { proceedingId, relativeId });
  const readPeople = async () => (await getReadiness(adviser, { proceedingId })).people;
  return { ...world, relativeId, readPeople, childsDocumentId: (await readPeople())[1].documents[0].id };
}

async function approveFiles({ adviser }, documentId, ...contents) {
  const file = await Promise.all(contents.map((bytes, index) => anUpload(`página ${index + 1}`, bytes)));
  await uploadDocument(adviser, { documentId, file });
  await approveDocument(adviser, { documentId });
}

const download = async ({ adviser, proceedingId }) =>
  unzipSync((await call(adviser, "GET", `/api/v1/admin/proceedings/${proceedingId}/filing`)).bytes);

test("each person's documents must be approved, translated where their type says so, and valid on the day", async () => {
  const { admin, adviser, typeId, proceedingId, documentId, childsDocumentId, readPeople } =
    await aFamilyCase();
  const obstacles = async () =>
    (await readPeople()).map(({ documents }) => documents.map((each) => each.obstacles.join()));
  expect(await obstacles()).toEqual([["notApproved"], ["notApproved"]]);

  await uploadAndApprove(adviser, documentId, "2026-06-01");
  await waiveDocument(adviser, { documentId: childsDocumentId });
  await setFilingDay(adviser, { proceedingId, filingOn: "01/06/2026" });
  expect(await obstacles()).toEqual([[""], []]);

  await setFilingDay(adviser, { proceedingId, filingOn: "02/06/2026" });
  await saveDocumentType(admin, { typeId, names: { en: "Passport" }, needsTranslation: true });
  expect(await obstacles()).toEqual([["notTranslated,expires"], []]);
  await requestTranslation(adviser, { documentId });
  expect(await obstacles()).toEqual([["expires", "notApproved"], []]);
});

test("the package has a folder for each person, each document as one PDF within the limit, and their answers", async () => {
  const world = await aFamilyCase();
  const { admin, adviser, contactId, relativeId, documentId, childsDocumentId } = world;
  const [photo, pdf] = [await makePhoto({ width: 1800, height: 1200 }), await makePdf("Registro")];
  await saveFilingLimit(admin, { megabytes: "0,9" });
  await approveFiles(world, documentId, photo, pdf, photo);
  await approveFiles(world, childsDocumentId, pdf);
  await aQuestion(admin, "school", "text");
  const moduleId = await aModule(admin, ["school"], { isForFamily: true });
  await saveModuleAnswers(adviser, {
    contactId,
    moduleId,
    aboutContactId: relativeId,
    answers: { school: "Colegio Ñuñoa" },
  });

  const archive = await download(world);
  expect(Object.keys(archive)).toEqual([
    "1 Lucía Gómez/01 Passport.pdf",
    "1 Lucía Gómez/Answers.pdf",
    "2 Tomás .. Ñ/01 Passport.pdf",
    "2 Tomás .. Ñ/Answers.pdf",
    "Contents.pdf",
  ]);
  const [bound, ownAnswers, alone, childsAnswers] = Object.values(archive);
  expect([photo.length > 900_000, bound.length <= 900_000]).toEqual([true, true]);
  expect((await PDFDocument.load(bound)).getPageCount()).toBe(3);
  expect(Buffer.from(alone).equals(pdf)).toBe(true);
  expect((await readPdf(childsAnswers)).join()).toContain("Colegio Ñuñoa");
  expect((await readPdf(ownAnswers)).join()).not.toContain("Colegio");
});

test("what is not approved, or will not open, is named in the contents", async () => {
  const world = await aFamilyCase();
  await approveFiles(world, world.documentId, await makePdf(), await makeProtectedPdf());
  const archive = await download(world);
  expect(Object.keys(archive).filter((path) => path.includes("Passport"))).toEqual([
    "1 Lucía Gómez/01 Passport/página 1",
    "1 Lucía Gómez/01 Passport/página 2",
  ]);
  expect((await readPdf(archive["Contents.pdf"])).join()).toMatch(/could not be joined.+Not included/);
});
