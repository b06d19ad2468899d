import { eq } from "drizzle-orm";
import { contracts } from "~db/schema/contracts";
import { draftContract } from "~/features/contracts/drafts/drafts.server";
import { addFee } from "~/features/contracts/drafts/lines.server";
import { getContract } from "~/features/contracts/get-contract.server";
import { saveText } from "~/features/contracts/texts/texts.server";
import { uploadProof } from "~/features/payments/proofs.server";
import { recordPayment } from "~/features/payments/record-payment.server";
import { saveCategory } from "~/features/products/categories.server";
import { saveProduct } from "~/features/products/products.server";
import { keepFile } from "~/platform/files/keep.server";
import { anUpload } from "../../support/cases";
import { db } from "../../support/people";
import { administrators, advisers, answers, itsCustomer, itsPeople, itsStaff, portal } from "../answers";

/** A contract that is running, one that is sent, and a draft. */
export async function prepare({ actors: { admin, owner, customer }, ids: { contactId } }) {
  const { productId } = await saveProduct(admin, { names: { es: "Visa" }, price: 900 });
  const draft = async () => (await draftContract(owner, { contactId, productId })).contractId;
  const [contractId, sentId, draftId] = [await draft(), await draft(), await draft()];

  // Really sending them would write two PDFs for each row of the table.
  const now = admin.now();
  const pdfId = await keepFile(db, await anUpload(), now);
  const set = (id, values) =>
    db
      .update(contracts)
      .set({ terms: "<p>Lucía</p>", pdfId, ...values })
      .where(eq(contracts.id, id));
  await set(sentId, { status: "sent" });
  await set(contractId, { status: "accepted", acceptedAt: now, acceptedWay: "paper", signedCopyId: pdfId });

  await addFee(owner, { contractId: draftId, name: "Tasa", amount: 1, currency: "CAD" });
  const { lines, fees } = await getContract(owner, { contractId: draftId });
  const [{ id: instalmentId }] = (await getContract(owner, { contractId })).instalments;
  const [payment] = await recordPayment(owner, { contractId, amount: 100, method: "cash" });

  return {
    productId,
    unsoldId: (await saveProduct(admin, { names: { es: "Carta" }, price: 1 })).productId,
    productCategoryId: (await saveCategory(admin, { names: { es: "Estudios" } })).categoryId,
    ...(await saveText(admin, { name: "Corto", bodies: { es: "Acordamos." } })),
    ...(await uploadProof(customer, { contractId, instalmentId, file: await anUpload() })),
    contractId,
    sentId,
    draftId,
    instalmentId,
    lineId: lines[0].id,
    feeId: fees[0].id,
    paymentId: payment.id,
  };
}

/** Those who get through, to find that the contract's state does not allow it. */
const itsStaffTooLate = { ...itsStaff, admin: 409, owner: 409, groupmate: 409 };
const withoutWompi = { ...itsCustomer, customer: 409 };

const line = { name: "Carta", unitPrice: "10" };
const fee = { name: "Tasa", amount: "85", currency: "CAD" };
const split = { count: "2", firstDueOn: "01/04/2026" };
const oneDue = (amount) => ({
  "instalments.0.dueOn": "01/04/2026",
  "instalments.0.amount": amount,
  reason: "Pidió plazo",
});
const signature = { signerName: "L. Gómez", signedOn: "01/03/2026", agrees: "on" };
const payment = { amount: "50", method: "cash" };
const refund = { paymentId: ":paymentId", amount: "50", reason: "Error" };
const verdict = { proofId: ":proofId", amount: "50", reason: "No llegó" };
const proof = { instalmentId: ":instalmentId", file: ":file" };
const saveTheText = { save: [administrators, { name: "Largo", "bodies.es": "Acordamos." }] };

export const pages = {
  "/admin/products": administrators,
  "/admin/categories": administrators,
  "/admin/contracts": advisers,
  "/admin/contracts?dialog=new&find=luc": advisers,
  "/admin/contracts?dialog=new&contactId=:contactId": itsStaff,
  "/admin/contracts/instalments": advisers,
  "/admin/contracts/payments": advisers,
  "/admin/contracts/templates": administrators,
  "/admin/contracts/templates/new": administrators,
  "/admin/contracts/templates/:contractTemplateId": administrators,
  "/admin/contracts/:contractId": itsStaff,
  "/app/contracts": portal,
  "/app/contracts/:contractId": itsCustomer,
};

export const forms = {
  "/admin/products": {
    save: [administrators, { "names.es": "Permiso", price: "1.000" }],
    retire: [administrators, { productId: ":productId", retired: "true" }],
    delete: [administrators, { productId: ":unsoldId" }],
  },
  "/admin/categories": {
    save: [administrators, { "names.es": "Trabajo" }],
    delete: [administrators, { categoryId: ":productCategoryId" }],
  },
  "/admin/contracts": { draft: [itsStaff, { contactId: ":relativeId" }] },
  "/admin/contracts/templates": {
    retire: [administrators, { contractTemplateId: ":contractTemplateId", retired: "true" }],
    delete: [administrators, { contractTemplateId: ":contractTemplateId" }],
    saveBilling: [administrators, { taxId: "900.000.000-0" }],
  },
  "/admin/contracts/templates/new": saveTheText,
  "/admin/contracts/templates/:contractTemplateId": saveTheText,
  "/admin/contracts/:contractId": {
    addLine: [itsStaffTooLate, line],
    updateLine: [itsStaffTooLate, { lineId: ":lineId" }],
    removeLine: [itsStaffTooLate, { lineId: ":lineId" }],
    addFee: [itsStaffTooLate, fee],
    removeFee: [itsStaffTooLate, { feeId: ":feeId" }],
    updateDraft: [itsStaffTooLate],
    splitTotal: [itsStaffTooLate, split],
    setInstalments: [itsStaffTooLate, oneDue("900")],
    discard: [itsStaffTooLate],
    send: [itsStaffTooLate],
    recordPaperSignature: [itsStaffTooLate, signature],
    reschedule: [itsStaff, oneDue("800")],
    complete: [itsStaffTooLate],
    cancel: [itsStaff, { reason: "Desistió" }],
    recordPayment: [itsStaff, payment],
    refundPayment: [administrators, refund],
    confirmProof: [itsStaff, verdict],
    rejectProof: [itsStaff, verdict],
  },
  "/app/contracts/:contractId": {
    accept: [itsCustomer, signature],
    uploadProof: [itsCustomer, proof],
    checkout: [withoutWompi, { instalmentId: ":instalmentId" }],
  },
};

export const calls = {
  "GET /api/v1/admin/products": [advisers],
  "GET /api/v1/admin/contracts": [advisers],
  "GET /api/v1/admin/contracts/:draftId": [{ ...itsPeople, customer: 404 }],
  "POST /api/v1/admin/contracts": [itsStaff, { contactId: ":contactId", productId: ":productId" }],
  "PATCH /api/v1/admin/contracts/:draftId": [itsStaff, { discount: "10" }],
  "DELETE /api/v1/admin/contracts/:draftId": [itsStaff],
  "POST /api/v1/admin/contracts/:draftId/lines": [itsStaff, line],
  "PATCH /api/v1/admin/contracts/:draftId/lines/:lineId": [itsStaff, line],
  "DELETE /api/v1/admin/contracts/:draftId/lines/:lineId": [itsStaff],
  "POST /api/v1/admin/contracts/:draftId/fees": [itsStaff, fee],
  "DELETE /api/v1/admin/contracts/:draftId/fees/:feeId": [itsStaff],
  "POST /api/v1/admin/contracts/:draftId/split": [itsStaff, split],
  "PUT /api/v1/admin/contracts/:draftId/instalments": [itsStaff, oneDue("900")],
  "POST /api/v1/admin/contracts/:draftId/send": [itsStaff, {}],
  "POST /api/v1/admin/contracts/:sentId/paper-signature": [itsStaff, { ...signature, file: ":file" }],
  "POST /api/v1/admin/contracts/:contractId/reschedule": [itsStaff, oneDue("800")],
  "POST /api/v1/admin/contracts/:contractId/complete": [itsStaffTooLate, {}],
  "POST /api/v1/admin/contracts/:sentId/cancel": [itsStaff, { reason: "Desistió" }],
  "GET /api/v1/contracts": [portal],
  "GET /api/v1/contracts/:sentId": [itsPeople],
  "POST /api/v1/contracts/:sentId/accept": [itsCustomer, signature],
  "GET /api/v1/contracts/:contractId/pdf": [itsPeople],
  "GET /api/v1/contracts/:contractId/evidence": [itsPeople],
  "GET /api/v1/contracts/:contractId/signed-copy": [itsPeople],
  "POST /api/v1/contracts/:contractId/transfer-proofs": [itsCustomer, proof],
  "POST /api/v1/contracts/:contractId/checkouts": [withoutWompi, { instalmentId: ":instalmentId" }],
  "GET /api/v1/admin/payments": [advisers],
  "POST /api/v1/admin/payments": [itsStaff, { ...payment, contractId: ":contractId" }],
  "POST /api/v1/admin/payments/:paymentId/refund": [administrators, refund],
  "GET /api/v1/admin/instalments": [advisers],
  "GET /api/v1/admin/transfer-proofs": [advisers],
  "POST /api/v1/admin/transfer-proofs/:proofId/confirm": [itsStaff, verdict],
  "POST /api/v1/admin/transfer-proofs/:proofId/reject": [itsStaff, verdict],
  "GET /api/v1/transfer-proofs/:proofId/file": [itsPeople],
  "GET /api/v1/payments/:paymentId/receipt": [itsPeople],
  "POST /api/webhooks/wompi": [answers(401), {}],
};
