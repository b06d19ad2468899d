import { eq, lte } from "drizzle-orm";
import { z } from "zod";
import { contracts } from "~db/schema/contracts";
import { payments } from "~db/schema/payments";
import { allOf } from "~db/sql";
import { defineOperation } from "~/access/operation.server";
import { asPdf } from "~/features/contracts/papers/downloads.server";
import { wordingOf } from "~/features/contracts/papers/wording.server";
import { findVisibleContract, readLines } from "~/features/contracts/records.server";
import { id } from "~/platform/input/fields.server";
import { sum } from "~/platform/money";
import { bold, facts, heading, smallPrint } from "~/platform/pdf/blocks";
import { writePdf } from "~/platform/pdf/write-pdf.server";
import { found } from "~/platform/refusal";
import { selectPayments } from "./views.server";

/** It counts only what had been recorded by then, so it shows the same figures whenever it is asked for. */
export const downloadReceipt = defineOperation({
  needs: "contracts:list",
  input: z.object({ paymentId: id }),

  async run(context, { paymentId }) {
    const { db, actor, firm } = context;
    const { payment, contact, instalmentNumber, ...about } = found(
      await selectPayments(db, actor, eq(payments.id, paymentId)),
    );
    const contract = await findVisibleContract(db, actor, about.contract.id);
    const soFar = await selectPayments(
      db,
      actor,
      allOf(eq(contracts.id, contract.id), lte(payments.receiptNumber, payment.receiptNumber)),
    );
    const paid = sum(soFar.map((each) => each.payment.amount));
    const refunded = soFar.find((each) => each.payment.id === payment.reversesId)?.payment;
    const services = (await readLines(db, contract.id)).map(({ name }) => name).join(", ");

    const { t, money, longDay } = wordingOf(firm, contract);
    const kind = refunded ? "refund" : "payment";
    const number = payment.receiptNumber;
    const title = t(`payments:receipt.${kind}.title`, { number });
    const wasClosed = contract.closedAt !== null && contract.closedAt <= payment.createdAt;

    const blocks = [
      heading(title, 1),
      facts([
        [t(`payments:receipt.${kind}.party`), contact.name],
        [t("contracts:amount"), bold(money(refunded ? -payment.amount : payment.amount))],
        [t("payments:paidOn"), longDay(payment.paidOn)],
        [t("payments:method"), t(`payments:methods.${payment.method}`)],
        [t("payments:reference"), payment.reference],
        [
          t("payments:receipt.for"),
          t("payments:receipt.instalmentOf", { instalment: instalmentNumber, number: contract.number }),
        ],
        [t("contracts:lines.title"), services],
        [
          t("payments:receipt.reverses"),
          refunded && t("payments:receipt.payment.title", { number: refunded.receiptNumber }),
        ],
      ]),
      heading(t("payments:receipt.standing")),
      facts([
        [t("contracts:total"), money(contract.total)],
        [t("contracts:paid"), money(paid)],
        [t("contracts:balance"), wasClosed ? null : bold(money(contract.total - paid))],
      ]),
      smallPrint(t("payments:receipt.notAnInvoice")),
    ];
    return asPdf(
      t(`payments:receipt.${kind}.fileName`, { number }),
      await writePdf(context, { title, language: contract.language, blocks }),
    );
  },
});
