import { z } from "zod";
import { captchaFields, passCaptcha } from "~/access/captcha.server";
import { definePublicOperation, visitAsSystem } from "~/access/operation.server";
import { parsePhone } from "~/features/contacts/phones.server";
import { readVariables } from "~/features/inbox/case.server";
import { requestSignInLink } from "~/features/users/links/request.server";
import { translators } from "~/i18n/translate.server";
import { anyText, optional, text } from "~/platform/input/fields.server";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { toPhone, toWaId } from "./numbers";
import { sendNotice } from "./outbound/automatic.server";
import { findNumber, isOwnNumber, lockLine } from "./records.server";
import { signInMark } from "./templates/slots";

/** The number is looked for here, so that neither the answer nor its delay tells whether it is known. */
export const sendRequestedLink = defineJob({
  name: "sendRequestedLink",
  payload: z.object({ waId: z.string() }),

  async run(services, { waId }) {
    const visit = await visitAsSystem(services);
    await transact(services.db, async (tx) => {
      const number = await findNumber(tx, { waId });
      const line = number && (await lockLine(tx, number.chatId));
      if (!line || !(await isOwnNumber(tx, line))) return;

      const { variables, language } = await readVariables({ ...visit, db: tx }, line.contact.id);
      const opening = translators[language].t("whatsapp:signIn", {
        replace: { company: visit.firm.companyName },
      });
      await sendNotice(tx, visit, line.chat, {
        name: "signIn",
        language,
        text: `${opening} ${signInMark}`,
        variables: { ...variables, link: signInMark },
        details: { signInLink: "signIn" },
      });
    });
  },
});

/** `/login` has one field, which takes an email or, when WhatsApp is connected, a phone. */
export const requestLinkByAnyWay = definePublicOperation({
  input: captchaFields.extend({ email: text(254), redirectURL: optional(anyText(2000)) }),

  async run(visit, input): Promise<"mail" | "whatsapp"> {
    if (!visit.settings.whatsapp || /[@\p{L}]/u.test(input.email)) {
      await requestSignInLink(visit, input);
      return "mail";
    }
    const phone = parsePhone(input.email, visit.firm);
    if (!phone) throw invalidField("email", "auth.notAPhone");

    const waId = toWaId(phone);
    await passCaptcha(visit, input);
    await visit.rateLimits.linksByEmail.spend(toPhone(waId));
    await transact(visit.db, (tx) => enqueue(tx, sendRequestedLink, { waId }));
    return "whatsapp";
  },
});
