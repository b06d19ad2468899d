import { and, eq, isNull } from "drizzle-orm";
import { users } from "~db/schema/users";
import { notify } from "~/features/notifications/notify.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { translators } from "~/i18n/translate.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { getFirm } from "~/platform/firm.server";
import { queueMail } from "~/platform/mail/queue.server";

/** By mail too, since an owner may not sign in for weeks. */
export const tellOfFailedBackup = defineSubscriber({
  on: ["firm.backupFailed"],

  async react(tx, event) {
    await notify(
      tx,
      { ...event, contactId: null },
      {
        rule: "backupFailed",
        link: "/admin/settings/system",
        describe: (language) => translators[language].t(`operations:told.${event.how}`),
      },
    );

    const firm = await getFirm(tx);
    const isAdministrator = and(eq(users.kind, "administrator"), isNull(users.deactivatedAt));
    for (const { email, name, language: chosen } of await tx.select().from(users).where(isAdministrator)) {
      if (!email) continue;
      const language = languageOfAbsent(chosen, firm);
      const t = translators[language].getFixedT(null, ["operations", "notifications"]);
      const letter = {
        language,
        subject: t("notifications:rules.backupFailed"),
        paragraphs: [t(`told.${event.how}`), t("told.where")],
      };
      await queueMail(tx, { toAddress: email, toName: name, contactId: null }, letter, event.at);
    }
  },
});
