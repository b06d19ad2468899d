import { z } from "zod";
import { defineOperation, today, type Context } from "~/access/operation.server";
import { findAddressee } from "~/features/contacts/addressee.server";
import { chooseContact } from "~/features/contacts/choose-contact.server";
import { wordingOf } from "~/features/contracts/papers/wording.server";
import { getUser } from "~/features/users/records.server";
import { languages } from "~/i18n/languages";
import { translators } from "~/i18n/translate.server";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { queueMail } from "~/platform/mail/queue.server";
import { conflict, found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { composeLetter } from "./compose.server";
import { selectTemplate } from "./records.server";
import { findKind, readSystemWording } from "./system-wording.server";

/** Of a template, or else of the system mail of that `kind`. */
const previewFields = z.object({
  mailTemplateId: optional(id),
  kind: optional(z.string()),
  find: optional(anyText(200)).describe("A search for a contact, or the id of the one to fill it for"),
  shownIn: optional(z.enum(languages)),
});

async function preview(
  context: Context,
  { mailTemplateId, kind, find, shownIn }: z.output<typeof previewFields>,
) {
  const { db, firm } = context;
  const wording = mailTemplateId
    ? found(await selectTemplate(db, mailTemplateId))
    : await readSystemWording(db, findKind(kind ?? ""));
  const contact = await chooseContact(context, { find });
  const reader = contact.chosen && (await findAddressee(db, firm, contact.chosen.id));
  const language = shownIn ?? reader?.language ?? context.language;
  const variables = {
    "reader.firstName": reader?.firstName ?? "",
    today: wordingOf(firm, { language, currency: firm.currency }).longDay(today(context)),
  };

  const composed = await composeLetter(context, wording, contact.chosen?.id ?? null, { language, variables });
  return { ...composed, contact, languages: languages.filter((each) => wording.bodies[each]) };
}

export const previewMail = defineOperation({
  needs: "mails:manage",
  input: previewFields,
  run: async (context, input) => (input.mailTemplateId || input.kind ? preview(context, input) : null),
});

/** The preview, to the caller's own address. */
export const sendTestMail = defineOperation({
  needs: "mails:manage",
  input: previewFields,

  async run(context, input) {
    const { letter, contact } = await preview(context, input);
    const { email, name } = await getUser(context.db, context.actor.userId);
    if (!email) throw conflict("mailTemplates.noOwnAddress");
    if (!context.settings.mail) throw conflict("mailTemplates.noServer");

    const subject = translators[context.language].t("mailTemplates:testSubject", { subject: letter.subject });
    const envelope = { toAddress: email, toName: name, contactId: contact.chosen?.id ?? null };
    await transact(context.db, (tx) => queueMail(tx, envelope, { ...letter, subject }, context.now()));
  },
});
