import { and, eq, ne, or } from "drizzle-orm";
import { z } from "zod";
import { only } from "~db/client.server";
import { users } from "~db/schema/users";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import { recordEvent } from "~/platform/events/record.server";
import { dropFile, keepFile } from "~/platform/files/keep.server";
import { reencodePicture } from "~/platform/files/pictures.server";
import { upload, type Upload } from "~/platform/files/upload.server";
import { releaseFile } from "~/platform/files/views.server";
import { id } from "~/platform/input/fields.server";
import { found, invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

function replaceAvatar(context: Context, picture: Upload | null): Promise<void> {
  const { userId } = context.actor;
  return transact(context.db, async (tx) => {
    const before = only(await tx.select().from(users).where(eq(users.id, userId)).for("no key update"));
    const avatarId = picture && (await keepFile(tx, picture, context.now()));
    await tx.update(users).set({ avatarId }).where(eq(users.id, userId));
    if (before.avatarId) await dropFile(tx, before.avatarId);
    await recordEvent(tx, context, { type: "user.profileChanged", userId });
  });
}

export const setAvatar = defineOperation({
  needs: "signed-in",
  input: z.object({ file: upload.optional() }),

  async run(context, { file }) {
    if (!file) throw invalidField("file", "input.noFile");
    const picture = await reencodePicture(context.files, file, { field: "file", side: 192, fit: "cover" });
    await replaceAvatar(context, picture);
  },
});

export const removeAvatar = defineOperation({
  needs: "signed-in",
  input: noInput,
  run: (context) => replaceAvatar(context, null),
});

/** Anyone signed in may see the staff's faces. A customer's follows their contact. */
export const downloadAvatar = defineOperation({
  needs: "signed-in",
  input: z.object({ userId: id, avatarId: id }),

  async run(context, { userId, avatarId }) {
    const isVisible = or(ne(users.kind, "portal"), visibleTo(context.actor, users.contactId));
    found(
      await context.db
        .select({ id: users.id })
        .from(users)
        .where(and(eq(users.id, userId), eq(users.avatarId, avatarId), isVisible)),
    );
    return releaseFile(context, { fileId: avatarId }, { download: false });
  },
});
