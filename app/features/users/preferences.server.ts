import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { languages, layouts, schemes, themes, userStatuses } from "~db/vocabulary";
import { defineOperation, definePublicOperation, type Visit } from "~/access/operation.server";
import { optional, timeZone } from "~/platform/input/fields.server";

type Choices = Partial<
  Pick<typeof users.$inferSelect, "language" | "timeZone" | "theme" | "scheme" | "layout" | "status">
>;

/** A guest's choice lasts only in their cookie. */
async function save({ db, actor }: Visit, choices: Choices): Promise<void> {
  const hasChoice = Object.values(choices).some((choice) => choice !== undefined);
  if (actor && hasChoice) await db.update(users).set(choices).where(eq(users.id, actor.userId));
}

export const chooseLanguage = definePublicOperation({
  input: z.object({ language: z.enum(languages) }),
  run: (visit, choice) => save(visit, choice).then(() => choice.language),
});

export const chooseRegion = defineOperation({
  needs: "signed-in",
  input: chooseLanguage.input.extend({
    timeZone: optional(timeZone).describe("An IANA name. Null follows the firm"),
  }),
  run: (context, choices) => save(context, choices).then(() => choices.language),
});

export const chooseTheme = definePublicOperation({
  input: z.object({ theme: z.enum(themes) }),
  run: (visit, choice) => save(visit, choice).then(() => choice.theme),
});

export const chooseScheme = definePublicOperation({
  input: z.object({ scheme: z.enum(schemes) }),
  run: (visit, choice) => save(visit, choice).then(() => choice.scheme),
});

export const chooseLayout = defineOperation({
  needs: "staff",
  input: z.object({ layout: z.enum(layouts) }),
  run: save,
});

export const chooseStatus = defineOperation({
  needs: "signed-in",
  input: z.object({ status: z.enum(userStatuses) }),
  run: save,
});

export const setPreferences = defineOperation({
  needs: "signed-in",
  input: chooseRegion.input.extend(chooseStatus.input.shape).partial(),
  run: save,
});
