import { tellOfContract } from "~/features/contracts/notices.server";
import { defineSubscriber } from "~/platform/events/drain.server";

const rulesByEvent = {
  "payment.recorded": "paymentRecorded",
  "payment.refunded": "paymentRefunded",
  "payment.proofUploaded": "proofUploaded",
  "payment.proofRejected": "proofRejected",
  "payment.unmatched": "paymentUnmatched",
} as const;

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
      await tellOfContract(tx, event, rulesByEvent[event.type]);
      // Nobody records what is paid online.
      if (event.type === "payment.recorded" && !event.actorId) await tellOfContract(tx, event, "paidOnline");
    },
  }),
];
