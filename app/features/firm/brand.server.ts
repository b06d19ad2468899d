import { eq } from "drizzle-orm";
import { z } from "zod";
import { files } from "~db/schema/files";
import { firm } from "~db/schema/firm";
import { defineOperation, definePublicOperation } from "~/access/operation.server";
import { dropFile, keepFile } from "~/platform/files/keep.server";
import { reencodePicture } from "~/platform/files/pictures.server";
import { upload } from "~/platform/files/upload.server";
import type { Download } from "~/platform/files/views.server";
import { failWith, flag, id, optional, text } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { changeFirm } from "./change-firm.server";
import { defaultLayouts } from "./default-layouts";

export const saveBrand = defineOperation({
  needs: "settings:manage",
  input: z.object({
    productName: text(60),
    companyName: text(120),
    brandColor: text(7)
      .toLowerCase()
      .refine((value) => /^#[0-9a-f]{6}$/.test(value), failWith("firm.color")),
    defaultLayout: z.enum(defaultLayouts),
    logo: optional(upload),
    removeLogo: flag,
  }),

  async run(context, { logo, removeLogo, ...values }) {
    const shape = { field: "logo", side: 512, fit: "inside" } as const;
    const picture = logo && (await reencodePicture(context.files, logo, shape));

    await changeFirm(context, async (current, tx) => {
      if (!picture && !removeLogo) return values;
      if (current.logoId) {
        await tx.update(firm).set({ logoId: null });
        await dropFile(tx, current.logoId);
      }
      return { ...values, logoId: picture ? await keepFile(tx, picture, context.now()) : null };
    });
  },
});

/** The sign-in page shows it, so anyone may have it. No other file is served this way. */
export const downloadLogo = definePublicOperation({
  input: z.object({ logoId: id }),

  async run({ db }, { logoId }): Promise<Download> {
    const { file } = found(
      await db
        .select({ file: files })
        .from(firm)
        .innerJoin(files, eq(files.id, firm.logoId))
        .where(eq(files.id, logoId)),
    );
    return { file, asAttachment: false };
  },
});
