import { z } from "zod";
import { defineCall } from "~/http/calls/define.server";
import { pageOf } from "~/platform/paging/fields.server";
import { listInstalments, owedInstalmentView } from "./list-instalments.server";
import { listPayments } from "./list-payments.server";
import { startCheckout } from "./online/checkout.server";
import { receiveWompiEvent } from "./online/receive-event.server";
import {
  confirmProof,
  downloadProof,
  listPendingProofs,
  proofView,
  rejectProof,
  uploadProof,
} from "./proofs.server";
import { downloadReceipt } from "./receipt.server";
import { recordPayment, refundPayment } from "./record-payment.server";
import { paymentView } from "./views.server";

const proofMention = z.object({ proofId: z.string() });

export const paymentCalls = [
  defineCall({
    method: "GET",
    path: "/api/v1/admin/payments",
    summary: "List payments and refunds",
    operation: listPayments,
    output: pageOf(paymentView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/payments",
    summary: "Record a payment, which gives one for each instalment that it reaches",
    operation: recordPayment,
    output: z.array(paymentView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/payments/{paymentId}/refund",
    summary: "Record a refund of all or part of a payment",
    operation: refundPayment,
    output: paymentView,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/instalments",
    summary: "List the instalments that are still owed",
    operation: listInstalments,
    output: pageOf(owedInstalmentView),
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/admin/transfer-proofs",
    summary: "The transfer receipts that await a decision",
    operation: listPendingProofs,
    output: z.array(proofView),
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/transfer-proofs/{proofId}/confirm",
    summary: "Confirm a transfer, which records its payment",
    operation: confirmProof,
    output: proofMention,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/admin/transfer-proofs/{proofId}/reject",
    summary: "Reject a transfer receipt",
    operation: rejectProof,
    output: proofMention,
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/contracts/{contractId}/transfer-proofs",
    summary: "Upload the receipt of a transfer",
    operation: uploadProof,
    body: { multipart: true },
    output: proofMention,
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/transfer-proofs/{proofId}/file",
    summary: "A transfer receipt that a customer uploaded",
    operation: downloadProof,
    output: "file",
  }),
  defineCall({
    method: "GET",
    path: "/api/v1/payments/{paymentId}/receipt",
    summary: "The PDF receipt of a payment or a refund",
    operation: downloadReceipt,
    output: "file",
  }),
  defineCall({
    method: "POST",
    path: "/api/v1/contracts/{contractId}/checkouts",
    summary: "Start paying an instalment through Wompi",
    operation: startCheckout,
    output: z.object({ url: z.string() }),
  }),
  defineCall({
    method: "POST",
    path: "/api/webhooks/wompi",
    summary: "Receive an event from Wompi. A bad signature is 401",
    operation: receiveWompiEvent,
    output: z.boolean(),
  }),
];
