import { like } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { events } from "~db/schema/events";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { closeProceeding } from "~/features/proceedings/update-proceeding.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { aCase, aDocumentType, anUpload, aTemplate, uploadAndApprove } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call, formOf } from "../../../test/support/http";
import { db } from "../../../test/support/people";
import { makePdf, makePhoto } from "../../../test/support/specimens";
import { requestAgain, waiveDocument } from "./adjust-request.server";
import { listDocuments } from "./list-documents.server";
import { approveDocument, rejectDocument } from "./review-document.server";
import { getReview, listReviewQueue } from "./review-queue.server";
import { saveDocumentType } from "./types.server";
import { uploadDocument } from "./upload-document.server";

const post = (user, documentId, file) =>
  call(user, "POST", "/api/v1/contact-documents", formOf({ documentId, file }));
const upload = async (user, documentId) => uploadDocument(user, { documentId, file: await anUpload() });

describe("uploading", () => {
  test("makes a version of several pages, and keeps every version byte for byte", async () => {
    const { adviser, customer, documentId } = await aCase();
    const [front, back, pdf] = [await makePhoto(), await makePhoto(), await makePdf()];
    const first = (await post(customer, documentId, [new File([front], "1.jpg"), new File([back], "2.jpg")]))
      .json;
    await rejectDocument(adviser, { documentId, reason: "Blurred" });
    const second = (await post(customer, documentId, new File([pdf], "todo.pdf"))).json;

    expect(second).toMatchObject({ status: "uploaded", version: 2, reason: null });
    const read = async (url) => (await call(customer, "GET", url)).bytes;
    expect(await Promise.all([...first.files.map(({ url }) => url), second.url].map(read))).toEqual([
      front,
      back,
      pdf,
    ]);
    expect((await getReview(adviser, { documentId })).versions).toMatchObject([
      { number: 2, verdict: null },
      { number: 1, verdict: "rejected", reason: "Blurred" },
    ]);
  });

  test("at the same moment gives whole-number versions", async () => {
    const { customer, documentId } = await aCase();
    const uploaded = await Promise.all([1, 2, 3].map(() => upload(customer, documentId)));
    expect(uploaded.map(({ version }) => version).sort()).toEqual([1, 2, 3]);
  });

  test("goes by content, whatever the name and the declared type say", async () => {
    const { customer, documentId } = await aCase();
    const disguised = (content) => new File([content], "pasaporte.pdf", { type: "application/pdf" });

    expect((await post(customer, documentId, disguised("<script>alert(1)</script>"))).status).toBe(415);
    expect(
      (await post(customer, documentId, disguised('<svg xmlns="http://www.w3.org/2000/svg"/>'))).status,
    ).toBe(415);
    expect((await post(customer, documentId, disguised(""))).json.code).toBe("input.emptyFile");
    expect((await post(customer, documentId, disguised(await makePhoto()))).json).toMatchObject({
      version: 1,
      files: [{ contentType: "image/jpeg" }],
    });
  });

  test("stops at approval, until staff ask again", async () => {
    const { adviser, customer, documentId } = await aCase();
    await uploadAndApprove(adviser, documentId);
    await expect(upload(customer, documentId)).rejects.toMatchObject({ status: 409 });
    await expect(waiveDocument(adviser, { documentId })).rejects.toMatchObject({ status: 409 });

    await requestAgain(adviser, { documentId });
    expect(await upload(customer, documentId)).toMatchObject({ version: 2 });
  });
});

test("a file is served under its accented name, sandboxed, and the look is audited", async () => {
  const { adviser, customer, documentId } = await aCase();
  const { url } = (
    await post(customer, documentId, new File([await makePdf()], "Cédula de Núñez.pdf".normalize("NFD")))
  ).json;

  const { headers } = await call(adviser, "GET", url);
  expect(headers.get("Content-Disposition")).toBe(
    `inline; filename="Cedula de Nunez.pdf"; filename*=UTF-8''C%C3%A9dula%20de%20N%C3%BA%C3%B1ez.pdf`,
  );
  expect(headers.get("Content-Security-Policy")).toMatch(/^sandbox;/);
  expect(headers.get("X-Content-Type-Options")).toBe("nosniff");
  expect((await call(adviser, "GET", `${url}?download=true`)).headers.get("Content-Disposition")).toMatch(
    /^attachment/,
  );

  const audit = await db.select().from(events).where(like(events.type, "file.%")).orderBy(events.id);
  expect(audit).toMatchObject([{ type: "file.viewed", actorId: adviser.id }, { type: "file.downloaded" }]);
});

describe("reviewing", () => {
  test("is refused for a version that the customer has replaced, or before any", async () => {
    const { adviser, customer, documentId } = await aCase();
    await expect(approveDocument(adviser, { documentId })).rejects.toMatchObject({
      code: "documents.nothingToReview",
    });
    await upload(customer, documentId);
    await upload(customer, documentId);
    await expect(approveDocument(adviser, { documentId, version: 1 })).rejects.toMatchObject({
      code: "documents.replaced",
    });
  });

  test("twice is harmless, and a colleague's verdict is changed only on purpose", async () => {
    const { admin, adviser, documentId } = await aCase();
    const approved = await uploadAndApprove(adviser, documentId, "2030-01-31");
    expect(await approveDocument(adviser, { documentId })).toEqual(approved);
    expect(await db.$count(events, like(events.type, "document.approved"))).toBe(1);

    await expect(rejectDocument(admin, { documentId, reason: "Cut" })).rejects.toMatchObject({
      code: "documents.alreadyReviewed",
    });
    expect(await rejectDocument(admin, { documentId, reason: "Cut", overturn: true })).toMatchObject({
      status: "rejected",
      expiresOn: null,
    });
  });

  test("needs a reason to reject, and the document must be in the named contact's file", async () => {
    const { adviser, customer, documentId, stepId } = await aCase();
    await upload(customer, documentId);
    await expect(rejectDocument(adviser, { documentId, reason: " " })).rejects.toMatchObject({ status: 422 });
    await expect(approveDocument(adviser, { documentId, contactId: stepId })).rejects.toMatchObject({
      status: 404,
    });
  });

  test("refuses an expiry in the past, and keeps a rejection's reason after it is overturned", async () => {
    const { adviser, customer, contactId, documentId } = await aCase();
    await upload(customer, documentId);
    await expect(approveDocument(adviser, { documentId, expiresOn: "09/03/2026" })).rejects.toMatchObject({
      status: 422,
    });

    await rejectDocument(adviser, { documentId, reason: "Cut" });
    await approveDocument(adviser, { documentId, overturn: true });
    expect(await approveDocument(adviser, { documentId, expiresOn: "01/01/2030" })).toMatchObject({
      expiresOn: "2030-01-01",
    });
    expect((await listTimeline(adviser, { contactId })).entries).toContainEqual(
      expect.objectContaining({ sentence: "rejected Passport", details: ["Cut"] }),
    );
  });

  test("resumes when a waiver is taken back, and stops when the proceeding closes", async () => {
    const { adviser, customer, proceedingId, documentId } = await aCase();
    await upload(customer, documentId);
    await waiveDocument(adviser, { documentId });
    expect(await requestAgain(adviser, { documentId })).toMatchObject({ status: "uploaded" });

    await closeProceeding(adviser, { proceedingId, outcome: "withdrawn" });
    expect((await listReviewQueue(adviser)).content).toEqual([]);
    await expect(approveDocument(adviser, { documentId })).rejects.toMatchObject({
      code: "documents.notWanted",
    });
  });

  test("goes through the queue oldest first", async () => {
    const [older, newer] = [await aCase(), await aCase()];
    await upload(older.customer, older.documentId);
    await upload(newer.customer, newer.documentId);

    expect((await listReviewQueue(older.admin)).content.map(({ id }) => id)).toEqual([
      older.documentId,
      newer.documentId,
    ]);
    expect(await getReview(older.admin, { documentId: older.documentId })).toMatchObject({
      previousId: null,
      nextId: newer.documentId,
    });
    expect(await getReview(older.adviser, { documentId: older.documentId })).toMatchObject({ nextId: null });
  });
});

describe("the next proceeding", () => {
  async function openAnother({ adviser, contactId, templateId }) {
    const { id: proceedingId } = await openProceeding(adviser, { contactId, templateId });
    return (await listSteps(adviser, { proceedingId }))[0].documents;
  }

  test("reuses an approved document through its last valid day", async () => {
    const file = await aCase();
    const original = await uploadAndApprove(file.adviser, file.documentId, "2026-03-10");
    const [reused] = await openAnother(file);
    expect(reused).toMatchObject({ status: "approved", isReused: true, expiresOn: "2026-03-10" });
    expect((await call(file.customer, "GET", reused.url)).bytes).toEqual(
      (await call(file.customer, "GET", original.url)).bytes,
    );

    clock.advanceDays(1);
    expect(await openAnother(file)).toMatchObject([{ status: "requested" }]);
  });

  test("does not reuse a paper that was turned down after it had been reused", async () => {
    const file = await aCase();
    await uploadAndApprove(file.adviser, file.documentId);
    const [reused] = await openAnother(file);
    await rejectDocument(file.adviser, { documentId: reused.id, reason: "Cancelled", overturn: true });
    expect((await listDocuments(file.adviser, file)).map(({ status }) => status)).toEqual([
      "rejected",
      "requested",
    ]);
    expect(await openAnother(file)).toMatchObject([{ status: "requested" }]);
  });

  test("reuses its translation too, but never a single-use type or someone else's paper", async () => {
    const file = await aCase();
    const statement = await aDocumentType(file.admin, { names: { en: "Statement" }, reusable: false });
    const templateId = await aTemplate(file.admin, [
      ["Gather", { typeId: file.typeId, withTranslation: true }, { typeId: statement }],
    ]);
    for (const { id } of await openAnother({ ...file, templateId })) await uploadAndApprove(file.adviser, id);

    expect((await openAnother({ ...file, templateId })).map(({ status }) => status)).toEqual([
      "approved",
      "approved",
      "requested",
    ]);
    const other = await aCase();
    expect((await openAnother({ ...other, templateId })).map(({ status }) => status)).toEqual([
      "requested",
      "requested",
      "requested",
    ]);
  });
});

test("a type speaks the reader's language where it can, and offers its sample", async () => {
  const { admin, customer, contactId, typeId } = await aCase();
  const texts = {
    names: { es: "Pasaporte", en: "Passport", fr: "Passeport" },
    instructions: { es: "Sin reflejos" },
  };
  await saveDocumentType(admin, { typeId, ...texts, sample: await anUpload() });

  const [document] = await listDocuments({ ...customer, language: "fr" }, { contactId });
  expect(document).toMatchObject({ name: "Passeport", instructions: "Sin reflejos" });
  expect((await call(customer, "GET", document.sampleUrl)).headers.get("Content-Type")).toBe(
    "application/pdf",
  );
});

test("two types in use cannot share a name", async () => {
  const { admin } = await aCase();
  await expect(aDocumentType(admin, { names: { en: "passport" } })).rejects.toMatchObject({
    details: { fields: { "names.en": { code: "documents.typeNameTaken" } } },
  });
});
