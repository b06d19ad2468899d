import { eq } from "drizzle-orm";
import { z } from "zod";
import { ratingGroups } from "~db/schema/rating";
import { defineOperation } from "~/access/operation.server";
import { releaseFile } from "~/platform/files/views.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";

export const downloadGroupImage = defineOperation({
  needs: "signed-in",
  input: z.object({ groupId: id, imageId: id }),

  async run(context, { groupId, imageId }) {
    const groups = await context.db.select().from(ratingGroups).where(eq(ratingGroups.imageId, imageId));
    found(groups.filter((group) => group.id === groupId));
    return releaseFile(context, { fileId: imageId }, { download: false });
  },
});
