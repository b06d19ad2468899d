import fc from "fast-check";
import sharp from "sharp";
import { describe, expect, test } from "vitest";
import { notifications } from "~db/schema/notifications";
import { cancelContract } from "~/features/contracts/close-contract.server";
import { rescheduleInstalments } from "~/features/contracts/instalments.server";
import { listContracts } from "~/features/contracts/list-contracts.server";
import { listTimeline } from "~/features/timeline/list-timeline.server";
import { sum } from "~/platform/money";
import { anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { anAcceptedContract, aSentContract, refusalOf } from "../../../test/support/money";
import { readPdf } from "../../../test/support/pdf";
import { aStaffMember, db } from "../../../test/support/people";
import { makePhoto } from "../../../test/support/specimens";
import { drainPendingEvents } from "../../../test/support/worker";
import { allocate } from "./allocate";
import { listInstalments, sumInstalments } from "./list-instalments.server";
import { listPayments, sumPayments } from "./list-payments.server";
import { listOwnDues } from "./own-dues.server";
import { confirmProof, listPendingProofs, rejectProof, uploadProof } from "./proofs.server";
import { downloadReceipt } from "./receipt.server";
import { recordPayment, refundPayment } from "./record-payment.server";
import { getStatement } from "./statement.server";

const pay = ({ adviser, contractId }, amount, values = {}) =>
  recordPayment(adviser, { contractId, amount, method: "cash", ...values });
const owedOn = async ({ read }) => (await read()).instalments.map(({ owed }) => owed);

test("a payment is shared out whole, and gives no instalment more than it owes", () => {
  const anyDebts = fc.array(fc.bigInt(0n, 1000n), { maxLength: 8 });
  fc.assert(
    fc.property(anyDebts, fc.bigInt(1n, 4000n), fc.nat(8), (debts, amount, firstId) => {
      const shares = allocate(
        amount,
        debts.map((owed, id) => ({ id, owed })),
        firstId,
      );
      if (amount > sum(debts)) return void expect(shares).toBeNull();

      expect(sum(shares.map((share) => share.amount))).toBe(amount);
      expect(
        shares.filter((share) => share.amount <= 0n || share.amount > debts[share.instalmentId]),
      ).toEqual([]);
      if (debts[firstId] > 0n) expect(shares[0].instalmentId).toBe(firstId);
    }),
  );
});

describe("recording a payment", () => {
  test("takes part of an instalment, or more than one", async () => {
    const deal = await anAcceptedContract();
    await pay(deal, "1.250,50");
    expect(await owedOn(deal)).toEqual(["298749.5", "300000", "300000"]);

    await pay(deal, "400.000", { instalmentId: deal.instalmentIds[2] });
    expect(await owedOn(deal)).toEqual(["198749.5", "300000", "0"]);
    expect(await deal.read()).toMatchObject({ paid: "401250.5", balance: "498749.5" });
  });

  test("over two instalments tells the customer once, and the timeline gives each amount", async () => {
    const deal = await anAcceptedContract();
    await drainPendingEvents();
    const before = await db.$count(notifications);
    await pay(deal, "400.000");
    await drainPendingEvents();

    expect(await db.$count(notifications)).toBe(before + 1);
    expect(JSON.stringify(await listTimeline(deal.adviser, deal))).toMatch(/COP\s100\.000.*COP\s300\.000/);
  });

  test("twice with one key counts once, and two at once never pass the balance", async () => {
    const deal = await anAcceptedContract();
    await Promise.all([pay(deal, "400.000", { clientKey: "a" }), pay(deal, "400.000", { clientKey: "a" })]);
    expect((await deal.read()).paid).toBe("400000");

    const outcomes = await Promise.all([refusalOf(pay(deal, "300.000")), refusalOf(pay(deal, "300.000"))]);
    expect(outcomes.sort()).toEqual(["accepted", "payments.aboveBalance"]);
  });

  test("with a reference that the contract already has must be confirmed, unless that one was given back", async () => {
    const deal = await anAcceptedContract();
    const { adviser, admin, customer, contractId, instalmentIds } = deal;
    const [{ id: paymentId }] = await pay(deal, "1.000", { reference: "AB1" });
    const file = await anUpload();
    const { proofId } = await uploadProof(customer, { contractId, instalmentId: instalmentIds[0], file });
    const again = { proofId, amount: "1.000", reference: "ab1" };

    expect(await refusalOf(pay(deal, "1.000", again))).toBe("payments.repeatedReference");
    expect(await refusalOf(confirmProof(adviser, again))).toBe("payments.repeatedReference");
    await refundPayment(admin, { paymentId, amount: "1.000", reference: "AB1", reason: "Error" });
    await confirmProof(adviser, again);
    await pay(deal, "500", { reference: "AB1", despiteRepeat: "on" });
    expect((await deal.read()).paid).toBe("1500");
  });

  test("is refused for nothing, for a day to come, and for a contract that is not running", async () => {
    const deal = await anAcceptedContract();
    expect(await refusalOf(pay(deal, "0"))).toBe("products.notAboveZero");
    expect(await refusalOf(pay(deal, "1", { paidOn: "11/03/2026" }))).toBe("contracts.inTheFuture");

    await cancelContract(deal.adviser, { ...deal, reason: "Desistió" });
    expect(await refusalOf(pay(deal, "1"))).toBe("contracts.isCancelled");
  });

  test("waits for the acceptance", async () => {
    expect(await refusalOf(pay(await aSentContract(), "1"))).toBe("contracts.isNotAccepted");
  });

  test("keeps its note from the customer", async () => {
    const deal = await anAcceptedContract();
    await pay(deal, "1", { note: "Insistir" });
    const noteFor = async (user) => (await getStatement(user, deal)).payments[0].note;
    expect([await noteFor(deal.adviser), await noteFor(deal.customer)]).toEqual(["Insistir", null]);
  });
});

describe("a refund", () => {
  test("gives back at most its payment, is owed again, and leaves the earlier receipt as it was", async () => {
    const deal = await anAcceptedContract();
    const [{ id: paymentId }] = await pay(deal, "300.000", { reference: "Consignación 77" });
    const refund = (amount, id = paymentId) =>
      refundPayment(deal.admin, { paymentId: id, amount, reason: "Error" });
    const receiptOf = async (id) =>
      (await readPdf((await downloadReceipt(deal.customer, { paymentId: id })).content))[0];

    const { id: refundId } = await refund("100.000");
    expect([await refusalOf(refund("200.001")), await refusalOf(refund("1", refundId))]).toEqual([
      "payments.aboveRefundable",
      "payments.isRefund",
    ]);
    expect(await owedOn(deal)).toEqual(["100000", "300000", "300000"]);
    expect(await receiptOf(paymentId)).toMatch(
      /Recibo de pago.*Ángela Muñoz Valor COP 300.000.*Consignación 77.*Saldo COP 600.000.*No es una factura/,
    );
    expect(await receiptOf(refundId)).toMatch(/Devolución.*Valor COP 100.000.*Saldo COP 700.000/);
    expect(await sumPayments(deal.adviser)).toEqual([{ currency: "COP", amount: "200000" }]);
  });

  test("in full keeps its instalment from being rescheduled away", async () => {
    const deal = await anAcceptedContract();
    const [{ id: paymentId }] = await pay(deal, "5", { instalmentId: deal.instalmentIds[2] });
    await refundPayment(deal.admin, { paymentId, amount: "5", reason: "Error" });

    const instalments = [{ dueOn: "2026-08-01", amount: "900.000" }];
    expect(
      await refusalOf(rescheduleInstalments(deal.adviser, { ...deal, instalments, reason: "Uno" })),
    ).toBe("contracts.instalmentHasReceipts");
  });
});

describe("a transfer receipt", () => {
  const send = async ({ customer, contractId, instalmentIds }, file) =>
    uploadProof(customer, { contractId, instalmentId: instalmentIds[0], file: file ?? (await anUpload()) });

  test("pays nothing until it is confirmed, and then once", async () => {
    const deal = await anAcceptedContract();
    expect(await listOwnDues(deal.customer)).toMatchObject([
      { title: "Pay instalment 1: COP\u00a0300.000", detail: "Due on 15/03/2026" },
    ]);
    const proof = await send(deal);
    expect([
      (await deal.read()).paid,
      await listOwnDues(deal.customer),
      await listPendingProofs(deal.adviser),
    ]).toMatchObject(["0", [], [{ id: proof.proofId }]]);

    await Promise.all([1, 2].map(() => confirmProof(deal.adviser, { ...proof, amount: "300.000" })));
    expect((await listPayments(deal.adviser)).content).toMatchObject([
      { amount: "300000", method: "transfer" },
    ]);
    expect(await refusalOf(rejectProof(deal.adviser, { ...proof, reason: "No" }))).toBe(
      "payments.alreadyReviewed",
    );
    expect(await refusalOf(send(deal))).toBe("payments.alreadyPaid");
  });

  test("that is rejected shows the customer why, and the instalment is asked for again", async () => {
    const deal = await anAcceptedContract();
    await rejectProof(deal.adviser, { ...(await send(deal)), reason: "No aparece en el banco" });

    expect((await getStatement(deal.customer, deal)).proofs).toMatchObject([
      { status: "rejected", reason: "No aparece en el banco" },
    ]);
    expect(await listOwnDues(deal.customer)).toHaveLength(1);
    expect(await refusalOf(send(deal, await anUpload("a.pdf", Buffer.from("texto"))))).toBe("input.notAScan");
  });
});

test("an instalment is overdue from the day after, on the firm's calendar, until it is paid or cancelled", async () => {
  const deal = await anAcceptedContract();
  const overdue = async (user = deal.adviser) => (await listInstalments(user, { due: "overdue" })).content;
  await pay(deal, "100.000");

  clock.set("2026-03-16T04:59:00Z");
  expect(await overdue()).toEqual([]);
  clock.set("2026-03-16T05:00:00Z");
  expect(await overdue()).toMatchObject([
    { number: 1, owed: "200000", state: "overdue", contact: { name: "Ángela Muñoz" } },
  ]);
  expect(await sumInstalments(deal.adviser, { due: "overdue" })).toEqual([
    { currency: "COP", amount: "200000" },
  ]);
  expect((await listContracts(deal.adviser, { status: "overdue" })).content).toMatchObject([
    { isOverdue: true },
  ]);

  const stranger = await aStaffMember();
  expect([await overdue(stranger), await sumInstalments(stranger), await sumPayments(stranger)]).toEqual([
    [],
    [],
    [],
  ]);
  await cancelContract(deal.adviser, { ...deal, reason: "Desistió" });
  expect([await overdue(), (await deal.read()).balance]).toEqual([[], "0"]);
});

test("instalments page by their due day, and a cursor with no day in it is refused", async () => {
  const { adviser, instalmentIds } = await anAcceptedContract();
  const { next } = await listInstalments(adviser, { size: 2 });
  expect((await listInstalments(adviser, { after: next })).content).toMatchObject([{ number: 3 }]);

  const after = Buffer.from(JSON.stringify(["soon", instalmentIds[0]])).toString("base64url");
  expect(await refusalOf(listInstalments(adviser, { after }))).toBe("input.cursor");
});

test("a transfer receipt that a browser cannot draw has a preview, for those who see the contract", async () => {
  const { adviser, customer, contractId, instalmentIds } = await anAcceptedContract();
  const file = await anUpload(
    "banco.tiff",
    await sharp(await makePhoto())
      .tiff()
      .toBuffer(),
  );
  const { proofId } = await uploadProof(customer, { contractId, instalmentId: instalmentIds[0], file });
  const path = `/api/v1/transfer-proofs/${proofId}/file?preview=true`;

  expect((await sharp((await call(adviser, "GET", path)).bytes).metadata()).format).toBe("webp");
  expect((await call(await aStaffMember(), "GET", path)).status).toBe(404);
});

test("a late instalment can keep its day, and none can be moved to another that has passed", async () => {
  const { adviser, contractId } = await anAcceptedContract();
  clock.set("2026-03-20T15:00:00Z");
  const moveTo = (dueOn) =>
    refusalOf(
      rescheduleInstalments(adviser, {
        contractId,
        reason: "Lo pidió",
        instalments: [{ dueOn, amount: "900.000" }],
      }),
    );

  expect(await moveTo("15/01/2026")).toBe("contracts.movedToThePast");
  expect(await moveTo("15/03/2026")).toBe("accepted");
});
