import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { defineOperation, definePublicOperation, noInput } from "~/access/operation.server";
import { languages } from "~/i18n/languages";
import { getUserView } from "./views.server";

export const getOwnUser = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: ({ db, actor }) => getUserView(db, actor.userId),
});

/** A guest's choice lasts only in their cookie. */
export const chooseLanguage = definePublicOperation({
  input: z.object({ language: z.enum(languages) }),

  async run({ db, actor }, { language }) {
    if (actor) await db.update(users).set({ language }).where(eq(users.id, actor.userId));
    return language;
  },
});
