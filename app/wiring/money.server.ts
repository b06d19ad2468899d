import { contractCalls } from "~/features/contracts/calls.server";
import { contractNotices } from "~/features/contracts/notices.server";
import { paymentCalls } from "~/features/payments/calls.server";
import { paymentNotices } from "~/features/payments/notices.server";
import { settleWompiEvent } from "~/features/payments/online/settle.server";

export const calls = [...contractCalls, ...paymentCalls];
export const jobs = [settleWompiEvent];
export const subscribers = [...contractNotices, ...paymentNotices];
