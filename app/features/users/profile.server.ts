import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { userStatuses } from "~db/vocabulary";
import { defineOperation, definePublicOperation, noInput } from "~/access/operation.server";
import { languages } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { optional, text, timeZone } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";
import { getUserView } from "./views.server";

export const getOwnUser = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: ({ db, actor }) => getUserView(db, actor.userId),
});

export const ownName = z.object({ firstName: text(100), lastName: optional(text(100)) });

/** A customer's name is their contact's, and is changed there. */
export const renameSelf = defineOperation({
  needs: "staff",
  input: ownName,

  run: (context, names) =>
    transact(context.db, async (tx) => {
      const { userId } = context.actor;
      const { name: before } = await getUserView(tx, userId);
      await tx.update(users).set(names).where(eq(users.id, userId));
      const { name: after } = await getUserView(tx, userId);
      if (after === before) return;
      await recordEvent(tx, context, { type: "user.profileChanged", userId }, [
        { field: "name", before, after },
      ]);
    }),
});

export const setPreferences = defineOperation({
  needs: "signed-in",
  input: z.object({
    status: z.enum(userStatuses).optional(),
    language: z.enum(languages).optional(),
    timeZone: optional(timeZone).describe("An IANA name. Null follows the firm"),
  }),

  async run({ db, actor }, choices) {
    if (Object.values(choices).every((choice) => choice === undefined)) return;
    await db.update(users).set(choices).where(eq(users.id, actor.userId));
  },
});

export const chooseRegion = defineOperation({
  needs: "signed-in",
  input: z.object({ language: z.enum(languages), timeZone: optional(timeZone) }),
  run: (context, choices) => setPreferences(context, choices).then(() => choices.language),
});

/** A guest's choice lasts only in their cookie. */
export const chooseLanguage = definePublicOperation({
  input: z.object({ language: z.enum(languages) }),

  async run(visit, { language }) {
    if (visit.actor) await setPreferences(visit, { language });
    return language;
  },
});
