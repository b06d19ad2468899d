import { eq } from "drizzle-orm";
import { z } from "zod";
import { mailboxSettings } from "~db/schema/mailbox";
import { noInput } from "~/access/operation.server";
import { optional, text } from "~/platform/input/fields.server";
import { define } from "./records.server";
import { messageLayouts } from "./vocabulary";

export const settingsView = z.object({ messageLayout: z.string(), signature: z.string().nullable() });

const defaults = { messageLayout: "right", signature: null };

export const getSettings = define({
  input: noInput,
  async run({ db, actor }) {
    const { ownerId, messageLayout, signature } = mailboxSettings;
    const [kept] = await db
      .select({ messageLayout, signature })
      .from(mailboxSettings)
      .where(eq(ownerId, actor.userId));
    return kept ?? defaults;
  },
});

export const changeSettings = define({
  input: z.object({ messageLayout: z.enum(messageLayouts).optional(), signature: optional(text(1000)) }),
  async run(context, changes) {
    const ownerId = context.actor.userId;
    await context.db
      .insert(mailboxSettings)
      .values({ ownerId, ...changes, messageLayout: changes.messageLayout ?? defaults.messageLayout })
      .onConflictDoUpdate({ target: mailboxSettings.ownerId, set: { ownerId, ...changes } });
    return getSettings(context);
  },
});
