/** Meta has no idempotency key, so `sending` commits first, and what may have left is never sent again unasked. */
import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Transaction } from "~db/client.server";
import { messages } from "~db/schema/chats";
import { visitAsSystem, type Visit } from "~/access/operation.server";
import type { MessageRow } from "~/features/chats/records.server";
import { confirmReadingJob, deliverChatJob } from "~/features/chats/whatsapp.server";
import { amendMessage, rereadMessage } from "~/features/chats/write-message.server";
import { minutesFrom } from "~/platform/days";
import { log } from "~/platform/log.server";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { ownCodes, windowClosedCode } from "~/platform/whatsapp/failures";
import { GraphError, markAsRead, OutcomeUnknown, postToGraph } from "~/platform/whatsapp/graph.server";
import { isWindowOpen } from "~/platform/whatsapp/rules";
import { isOwnNumber, lockLine, lockWhatsApp, readNumber } from "../records.server";
import { issueSignInLink } from "../sign-in-link.server";
import { releaseParked } from "../webhook/inbox.server";
import { composeRequest, type Leaving } from "./compose.server";
import { giveUp, takeFailure } from "./statuses.server";

/** Longer than an upload and a send can take together. */
const claimMinutes = 3;

const isLeaving = inArray(messages.status, ["pending", "sending"]);

/** The last word on an automatic message: it may go now, never, or from some time on. */
export type Screen = (tx: Transaction, visit: Visit, message: MessageRow) => Promise<"now" | "never" | Date>;

/**
 * Marks the chat's oldest unsent message as being sent. While that one is on its way or resting, none leaves. One
 * that the screen holds back is passed over, or a promotion would keep an adviser's answer waiting until Monday.
 */
async function claimNext(
  tx: Transaction,
  visit: Visit,
  chatId: string,
  screen: Screen,
): Promise<Leaving | null> {
  // The chat may have been erased.
  if ((await readNumber(tx, chatId)).length === 0) return null;
  const line = await lockLine(tx, chatId);
  const { chat, number } = line;
  const now = visit.now();

  const waiting = await tx
    .select()
    .from(messages)
    .where(and(eq(messages.chatId, chatId), isLeaving))
    .orderBy(messages.seq);
  for (const message of waiting) {
    const { status, dueAt, attempts, details } = message;
    const fail = (failureCode: number) => giveUp(tx, visit, chat, message, { status: "failed", failureCode });
    if (dueAt && dueAt > now) return null;

    const when =
      status === "pending" && details.origin === "automatic" ? await screen(tx, visit, message) : "now";
    if (when instanceof Date) continue;

    if (when === "never")
      await amendMessage(tx, chat, message, {
        status: "failed",
        failureCode: ownCodes.withheld,
        dueAt: null,
      });
    else if (status === "sending")
      await giveUp(tx, visit, chat, message, { status: "unknown", failureCode: null });
    else if (!details.template && !isWindowOpen(chat.lastInboundAt, now)) await fail(windowClosedCode);
    else if (details.signInLink && !(await isOwnNumber(tx, line))) await fail(ownCodes.linkWithheld);
    else {
      const claim = {
        status: "sending",
        attempts: attempts + 1,
        dueAt: minutesFrom(now, claimMinutes),
      } as const;
      const signInLink = details.signInLink
        ? await issueSignInLink(tx, visit, line.contact, details.signInLink)
        : null;
      return { message: await amendMessage(tx, chat, message, claim), number, signInLink };
    }
  }
  return null;
}

type Answer = string | GraphError | OutcomeUnknown;

async function handOver(visit: Visit, leaving: Leaving): Promise<Answer> {
  const { whatsapp } = visit.settings;
  if (!whatsapp) return new GraphError(ownCodes.notConnected, "");
  try {
    return await postToGraph(whatsapp, await composeRequest(visit, whatsapp, leaving));
  } catch (error) {
    if (error instanceof GraphError || error instanceof OutcomeUnknown) return error;
    throw error;
  }
}

async function takeAnswer(
  tx: Transaction,
  visit: Visit,
  { message: sent }: Leaving,
  answer: Answer,
): Promise<void> {
  await lockWhatsApp(tx);
  const { chat } = await lockLine(tx, sent.chatId);
  const message = await rereadMessage(tx, sent.id);
  // A status that came first has said more than the answer can.
  const isUnsettled = message.status === "sending" || message.status === "unknown";
  if (!isUnsettled || message.attempts !== sent.attempts) return;

  if (answer instanceof GraphError) return takeFailure(tx, visit, chat, message, answer);
  if (answer instanceof OutcomeUnknown)
    return giveUp(tx, visit, chat, message, { status: "unknown", failureCode: null });
  await amendMessage(tx, chat, message, {
    status: "sent",
    waMessageId: answer,
    failureCode: null,
    dueAt: null,
  });
  await releaseParked(tx, answer);
}

export const defineDelivery = (screen: Screen) =>
  defineJob({
    ...deliverChatJob,

    async run(services, { chatId }) {
      const visit = await visitAsSystem(services);
      for (;;) {
        const leaving = await transact(services.db, (tx) =>
          claimNext(tx, { ...visit, db: tx }, chatId, screen),
        );
        if (!leaving) return;
        const answer = await handOver(visit, leaving);
        await transact(services.db, (tx) => takeAnswer(tx, visit, leaving, answer));
      }
    },
  });

/** For the chats whose worker was killed, and for the messages that were held back. */
export const resumeDeliveries = defineJob({
  name: "resumeDeliveries",
  payload: z.unknown(),
  schedule: "* * * * *",

  async run({ db }) {
    const stalled = await db.selectDistinct({ chatId: messages.chatId }).from(messages).where(isLeaving);
    for (const { chatId } of stalled)
      await db.transaction((tx) => enqueue(tx, deliverChatJob, { chatId }, { key: `resume:${chatId}` }));
  },
});

/** It turns the customer's ticks blue. One that fails is not tried again, since the next covers it. */
export const confirmReading = defineJob({
  ...confirmReadingJob,

  async run({ settings: { whatsapp } }, { waMessageId }) {
    if (!whatsapp) return;
    await markAsRead(whatsapp, waMessageId).catch((error: unknown) =>
      log.warn({ error }, "WhatsApp was not told that a message was read."),
    );
  },
});
