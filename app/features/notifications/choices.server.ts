import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { alertMutes } from "~db/schema/notifications";
import { alertChannels } from "~db/vocabulary";
import { can, type Actor } from "~/access/actor";
import { defineOperation, noInput } from "~/access/operation.server";
import { listOf } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { announceNews } from "./records.server";
import { rules, rulesFor, subjects, type Channel, type Subject } from "./rules";

/** Gives a function that says whether the user lets a subject reach them by a channel. */
export async function loadChoices(db: Database, userId: string) {
  const mutes = await db.select().from(alertMutes).where(eq(alertMutes.userId, userId));
  return (subject: Subject | undefined, channel: Channel): boolean =>
    !mutes.some((mute) => mute.subject === subject && mute.channel === channel);
}

/** Only what could reach the actor is offered. */
export function listOffers(actor: Actor): { subject: Subject; channels: Channel[] }[] {
  return subjects.flatMap((subject) => {
    const reaching = rulesFor(actor).filter((name) => rules[name].subject === subject);
    const isMailed = can(actor, "portal") && reaching.some((name) => rules[name].isImportant);
    const channels = alertChannels.filter((channel) => channel !== "mail" || isMailed);
    return reaching.length > 0 ? [{ subject, channels }] : [];
  });
}

export const getChoices = defineOperation({
  needs: "signed-in",
  input: noInput,

  async run({ db, actor }) {
    const wants = await loadChoices(db, actor.userId);
    return listOffers(actor).map(({ subject, channels }) => ({
      subject,
      isOn: Object.fromEntries(channels.map((channel) => [channel, wants(subject, channel)])),
    }));
  },
});

const wantedSubjects = listOf(z.enum(subjects), subjects.length).default([]);

/** Each channel lists the subjects that it may carry. Whatever is offered and left out is switched off. */
export const saveChoices = defineOperation({
  needs: "signed-in",
  input: z.object({ mail: wantedSubjects, push: wantedSubjects, desktop: wantedSubjects }),

  run: ({ db, actor }, wanted) =>
    transact(db, async (tx) => {
      const { userId } = actor;
      const offers = listOffers(actor);
      const offered = offers.map(({ subject }) => subject);
      const mutes = offers
        .flatMap(({ subject, channels }) => channels.map((channel) => ({ userId, subject, channel })))
        .filter(({ subject, channel }) => !wanted[channel].includes(subject));

      await tx
        .delete(alertMutes)
        .where(and(eq(alertMutes.userId, userId), inArray(alertMutes.subject, offered)));
      if (mutes.length > 0) await tx.insert(alertMutes).values(mutes).onConflictDoNothing();
      await announceNews(tx, [userId]);
    }),
});
