import { eq } from "drizzle-orm";
import { z } from "zod";
import { users } from "~db/schema/users";
import { defineOperation, noInput } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import { optional, text } from "~/platform/input/fields.server";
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
