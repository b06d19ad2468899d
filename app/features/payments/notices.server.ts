import { and, eq, like } from "drizzle-orm";
import type { Database } from "~db/client.server";
import { payments } from "~db/schema/payments";
import { tellOfContract } from "~/features/contracts/notices.server";
import { defineSubscriber } from "~/platform/events/drain.server";

const rulesByEvent = {
  "payment.recorded": "paymentRecorded",
  "payment.refunded": "paymentRefunded",
  "payment.proofUploaded": "proofUploaded",
  "payment.proofRejected": "proofRejected",
  "payment.unmatched": "paymentUnmatched",
} as const;

/** A payment that reaches several instalments has a row for each, and is news only once. */
const isFirstShare = async (db: Database, paymentId: string): Promise<boolean> =>
  (await db.$count(payments, and(eq(payments.id, paymentId), like(payments.clientKey, "%/0")))) > 0;

export const paymentNotices = [
  defineSubscriber({
    on: [
      "payment.recorded",
      "payment.refunded",
      "payment.proofUploaded",
      "payment.proofRejected",
      "payment.unmatched",
    ],

    async react(tx, event) {
      if (event.type === "payment.recorded" && !(await isFirstShare(tx, event.paymentId))) return;
      await tellOfContract(tx, event, rulesByEvent[event.type]);
      // Nobody records what is paid online.
      if (event.type === "payment.recorded" && !event.actorId) await tellOfContract(tx, event, "paidOnline");
    },
  }),
];
