import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { layouts, schemes, themes, userStatuses } from "~db/vocabulary";
import { defineOperation, definePublicOperation, type Visit } from "~/access/operation.server";

type Choices = Partial<Pick<typeof users.$inferSelect, "theme" | "scheme" | "layout" | "status">>;

/** A guest's choice lasts only in their cookie. */
async function save({ db, actor }: Visit, choices: Choices): Promise<void> {
  if (actor) await db.update(users).set(choices).where(eq(users.id, actor.userId));
}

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
