import { createHash } from "node:crypto";
import { eq } from "drizzle-orm";
import { getDocumentProxy } from "unpdf";
import { describe, expect, test } from "vitest";
import { contacts } from "~db/schema/contacts";
import { contracts } from "~db/schema/contracts";
import { events } from "~db/schema/events";
import { mails } from "~db/schema/mails";
import { notifications } from "~db/schema/notifications";
import { archiveContact } from "~/features/contacts/archive-contact.server";
import { createContact } from "~/features/contacts/create-contact.server";
import { updateContact } from "~/features/contacts/update-contact.server";
import { recordPayment } from "~/features/payments/record-payment.server";
import { getOverview } from "~/features/portal/get-progress.server";
import { inviteAndSend } from "~/features/portal/invite-and-send.server";
import { listOwnProceedings } from "~/features/proceedings/get-proceeding.server";
import { openProceeding } from "~/features/proceedings/open-proceeding.server";
import { retireTemplate } from "~/features/templates/edit-template.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import * as staffPage from "~/routes/admin/contracts/contract";
import { anUpload } from "../../../test/support/cases";
import { call, visit } from "../../../test/support/http";
import { accept, aDraft, anAcceptedContract, aSentContract, refusalOf } from "../../../test/support/money";
import { readPdf } from "../../../test/support/pdf";
import { aStaffMember, db } from "../../../test/support/people";
import { drainPendingEvents } from "../../../test/support/worker";
import { acceptContract, recordPaperSignature } from "./accept-contract.server";
import { cancelContract, completeContract } from "./close-contract.server";
import { discardDraft, draftContract, updateDraft } from "./drafts/drafts.server";
import { addFee, addLine } from "./drafts/lines.server";
import { rescheduleInstalments } from "./instalments.server";
import { listContracts } from "./list-contracts.server";
import { sendContract } from "./send-contract.server";

const download = async (user, { contractId }, kind) =>
  (await call(user, "GET", `/api/v1/contracts/${contractId}/${kind}`)).bytes;
const sha256 = (bytes) => createHash("sha256").update(bytes).digest("hex");
const countEvents = (type) => db.$count(events, eq(events.type, type));
const contractMails = async () =>
  (await db.select().from(mails)).filter(({ text }) => text.includes("/app/contracts/"));

describe("sending", () => {
  test("fixes the terms and the PDF, whatever changes afterwards", async () => {
    const deal = await aSentContract();
    const { adviser, contactId, contractId, read } = deal;
    const [before, pdf] = [await read(), await download(adviser, deal, "pdf")];

    await updateContact(adviser, { contactId, lastName: "Peña" });
    await sendContract(adviser, deal);
    for (const change of [addLine, addFee, updateDraft, discardDraft]) {
      const values = { contractId, name: "Más", unitPrice: 1, amount: 1, currency: "CAD", discount: 1 };
      expect(await refusalOf(change(adviser, values))).toBe("contracts.frozen");
    }

    expect((await read()).terms).toBe(before.terms);
    expect([sha256(pdf), sha256(await download(deal.customer, deal, "pdf"))]).toEqual([
      before.sha256,
      before.sha256,
    ]);
    expect(await contractMails()).toHaveLength(1);
  });

  test("a contract and its mail for a Spanish speaker have no English word, though the sender reads English", async () => {
    const deal = await aDraft();
    await addFee(deal.adviser, { ...deal, name: "Biométricos", amount: 85, currency: "CAD" });
    await updateDraft(deal.adviser, { contractId: deal.contractId, discount: "0" });
    await sendContract(deal.adviser, deal);
    await accept(deal);

    const pdf = (await readPdf(await download(deal.adviser, deal, "evidence"))).join(" ");
    const letters = (await contractMails())
      .map(({ subject, text }) => `${subject} ${text}`.replace(/http\S+|\s+/g, " "))
      .join(" ");
    for (const words of [
      "El 10 de marzo de 2026, Ci Canadá (la firma) y Ángela Muñoz",
      "COP 11.662.000",
      "15 de mayo de 2026 COP 3.887.334",
      "CAD 85,00",
    ])
      expect(pdf).toContain(words);
    expect(letters).toContain("El 10 de marzo de 2026 le enviamos un contrato por COP 11.662.000");

    const english = new Set(
      JSON.stringify(
        Object.values(
          import.meta.glob(["../../i18n/locales/en/{contracts,payments,mails}.json", "./texts/*.en.html"], {
            eager: true,
            query: "?raw",
            import: "default",
          }),
        ),
      )
        .toLowerCase()
        .match(/\p{L}{3,}/gu),
    );
    const inBoth = ["total", "subtotal", "portal", "pdf", "sha"];
    const used = `${pdf.replace(/\S+@\S+|[\da-f]{64}/g, "")} ${letters}`.toLowerCase().match(/\p{L}{3,}/gu);
    expect(
      used.filter((word) => (english.has(word) || /march|april|may$/.test(word)) && !inBoth.includes(word)),
    ).toEqual([]);
  });

  test("can invite someone who has no portal, and invites nobody if the contract cannot go", async () => {
    const { adviser, productId } = await aDraft();
    const { id: contactId } = await createContact(adviser, { firstName: "Iván" });
    const { contractId } = await draftContract(adviser, { contactId });
    const send = () => refusalOf(inviteAndSend(adviser, { contractId, email: "ivan@example.com" }));
    const received = () => db.$count(mails, eq(mails.toAddress, "ivan@example.com"));

    expect([await send(), await received()]).toEqual(["contracts.noLines", 0]);
    await addLine(adviser, { contractId, productId });
    expect([await send(), await received()]).toEqual(["accepted", 2]);
  });
});

describe("accepting", () => {
  test("three times at once makes one customer and one proceeding, with its steps and checklist", async () => {
    const deal = await aSentContract();
    expect((await getOverview(deal.customer)).dues).toMatchObject([
      { title: "Read and accept your contract" },
    ]);
    await Promise.all([accept(deal), accept(deal), accept(deal)]);
    await drainPendingEvents();

    const [proceeding, ...others] = await listOwnProceedings(deal.customer);
    expect([others, proceeding.steps.map(({ documents }) => documents.length)]).toEqual([[], [1, 0]]);
    expect(await db.select().from(contacts)).toMatchObject([{ type: "customer" }]);
    expect([await countEvents("contract.accepted"), await countEvents("contact.converted")]).toEqual([1, 1]);
    expect(
      await db.select().from(notifications).where(eq(notifications.rule, "contractAccepted")),
    ).toMatchObject([{ userId: deal.adviser.id }]);
  });

  test("keeps the evidence, which both sides download with the very PDF inside", async () => {
    const deal = await aSentContract();
    await accept({
      ...deal,
      customer: { ...deal.customer, clientAddress: "203.0.113.7", userAgent: "Teléfono/1.0" },
    });
    await acceptContract(deal.customer, { ...deal, signerName: "Otra persona", agrees: true });
    const { sha256: hash } = await deal.read();

    for (const user of [deal.customer, deal.adviser]) {
      const bytes = await download(user, deal, "evidence");
      const page = (await readPdf(bytes)).at(-1);
      for (const fact of [
        hash,
        "Nombre escrito Ángela Muñoz",
        "203.0.113.7",
        "Teléfono/1.0",
        "10 de marzo de 2026",
        "2026-03-10T15:00",
      ])
        expect(page).toContain(fact);
      const document = await getDocumentProxy(new Uint8Array(bytes));
      const [name] = (await document.getAttachments()).keys();
      expect(sha256(await document.getAttachmentContent(name))).toBe(hash);
    }
  });

  test("needs a name and the tick, and a contract that still stands", async () => {
    const { adviser, customer, contractId } = await aSentContract();
    const attempt = (values) =>
      refusalOf(acceptContract(customer, { contractId, signerName: "Ángela", agrees: "on", ...values }));

    expect([
      await attempt({ signerName: " " }),
      await attempt({ signerName: "..." }),
      await attempt({ agrees: undefined }),
    ]).toEqual(["input.required", "contracts.notAName", "contracts.mustAgree"]);
    for (const signerName of ["x", "A. M.", "Acepto"])
      expect(await attempt({ signerName })).toBe("contracts.notFullName");
    await cancelContract(adviser, { contractId, reason: "Precio equivocado" });
    expect(await attempt({})).toBe("contracts.isCancelled");
  });

  test("takes over a proceeding that was opened before the signature", async () => {
    const deal = await aSentContract();
    const { id } = await openProceeding(deal.adviser, deal);
    await accept(deal);
    expect([(await deal.read()).proceedings, await countEvents("proceeding.opened")]).toMatchObject([
      [{ id }],
      1,
    ]);
  });

  test("goes through when the proceeding's template was retired after the sending", async () => {
    const deal = await aSentContract();
    await retireTemplate(deal.admin, { ...deal, retired: true });
    await accept(deal);
    expect(await deal.read()).toMatchObject({ status: "accepted", proceedings: [] });
  });

  test("on paper has the same effect, and keeps the signed copy", async () => {
    const deal = await aDraft();
    const file = await anUpload("firmado.pdf");
    const sign = (signedOn) =>
      refusalOf(recordPaperSignature(deal.adviser, { ...deal, signerName: "Ángela Muñoz", signedOn, file }));
    expect([await sign("11/03/2026"), await sign("09/03/2026")]).toEqual([
      "contracts.inTheFuture",
      "accepted",
    ]);

    expect(await deal.read()).toMatchObject({
      status: "accepted",
      acceptance: { way: "paper" },
      proceedings: [{}],
    });
    expect(sha256(await download(deal.customer, deal, "signed-copy"))).toBe(file.bytes.sha256);
    expect((await readPdf(await download(deal.customer, deal, "evidence"))).at(-1)).toMatch(
      new RegExp(`9 de marzo de 2026.*${file.bytes.sha256}`),
    );
  });
});

test("rescheduling moves only what is owed, and the timeline keeps why", async () => {
  const { adviser, contactId, contractId, read } = await anAcceptedContract();
  await recordPayment(adviser, { contractId, amount: "400.000", method: "cash" });
  const before = await read();
  const move = (amount) =>
    refusalOf(
      rescheduleInstalments(adviser, {
        contractId,
        reason: "Perdió el empleo",
        instalments: [{ dueOn: "2026-08-01", amount }],
      }),
    );

  expect([await move("600.000"), await move("500.000")]).toEqual(["contracts.instalmentsOver", "accepted"]);
  expect(await read()).toMatchObject({
    sha256: before.sha256,
    balance: "500000",
    instalments: [
      before.instalments[0],
      { number: 2, dueOn: "2026-08-01", amount: "600000", owed: "500000" },
    ],
  });
  expect(JSON.stringify(await listTimeline(adviser, { contactId }))).toContain("Perdió el empleo");
});

test("a contract is completed only once it is paid, and then cannot be cancelled", async () => {
  const { adviser, contractId, read } = await anAcceptedContract();
  expect(await refusalOf(completeContract(adviser, { contractId }))).toBe("contracts.stillOwed");

  await recordPayment(adviser, { contractId, amount: "900.000", method: "cash" });
  await completeContract(adviser, { contractId });
  expect((await read()).status).toBe("completed");
  expect(await refusalOf(cancelContract(adviser, { contractId, reason: "No" }))).toBe(
    "contracts.isCompleted",
  );
});

test("the list finds a contract by name or number, for those who see its contact", async () => {
  const { adviser, read } = await aDraft();
  const count = async (user, filters) => (await listContracts(user, filters)).totalElements;
  const filters = [
    { q: "munoz" },
    { q: `#${(await read()).number}` },
    { status: "draft" },
    { q: "gomez" },
    { status: "overdue" },
  ];

  expect(await Promise.all(filters.map((each) => count(adviser, each)))).toEqual([1, 1, 1, 0, 0]);
  expect(await count(await aStaffMember(), {})).toBe(0);
});

test("with its text, PDF and signer erased, a contract's page still opens, and takes no more work", async () => {
  const { admin, adviser, contactId, contractId } = await anAcceptedContract();
  await archiveContact(admin, { contactId });
  await db
    .update(contracts)
    .set({ terms: null, pdfId: null, signerName: null, signerEmail: null, acceptedBy: null });

  const page = await visit(staffPage, adviser, `/admin/contracts/${contractId}`, { params: { contractId } });
  expect((await page.json()).contract).toMatchObject({ total: "900000", terms: null, sha256: null });
  expect((await call(adviser, "GET", `/api/v1/contracts/${contractId}/evidence`)).status).toBe(404);
  expect(await refusalOf(recordPayment(adviser, { contractId, amount: 1, method: "cash" }))).toBe(
    "contacts.archived",
  );
});
