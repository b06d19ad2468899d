import { z } from "zod";
import { captchaFields, passCaptcha } from "~/access/captcha.server";
import { definePublicOperation, visitAsSystem } from "~/access/operation.server";
import { languages } from "~/i18n/languages";
import { anyText, email, optional } from "~/platform/input/fields.server";
import { toLocalPath } from "~/platform/local-path";
import { defineJob, enqueue } from "~/platform/queue/jobs.server";
import { transact } from "~/platform/transact.server";
import { mailLink } from "../account-mails.server";
import { lockEmail } from "../emails.server";

const request = z.object({
  kind: z.enum(["signIn", "reset", "confirmation"]),
  email: z.string(),
  language: z.enum(languages),
  returnTo: z.string().nullable(),
});

/** The account is looked for here, so that neither the answer nor its delay tells whether there is one. */
export const mailRequestedLink = defineJob({
  name: "mailRequestedLink",
  payload: request,

  async run(services, { kind, email, language, returnTo }) {
    const visit = await visitAsSystem(services, language);
    await transact(services.db, async (tx) => {
      const user = await lockEmail(tx, email);
      if (!user || user.deactivatedAt) return;
      const isConfirmed = kind === "confirmation" && !user.awaitsConfirmation;
      await mailLink(tx, visit, user, isConfirmed ? "signIn" : kind, returnTo);
    });
  },
});

const defineRequest = (kind: z.output<typeof request>["kind"]) =>
  definePublicOperation({
    input: captchaFields.extend({ email, redirectURL: optional(anyText(2000)) }),

    async run(visit, input) {
      await passCaptcha(visit, input);
      await visit.rateLimits.linksByEmail.spend(input.email);
      const returnTo = toLocalPath(input.redirectURL);
      const payload = { kind, email: input.email, language: visit.language, returnTo };
      await transact(visit.db, (tx) => enqueue(tx, mailRequestedLink, payload));
      return true;
    },
  });

export const requestSignInLink = defineRequest("signIn");
export const requestResetLink = defineRequest("reset");
export const requestConfirmation = defineRequest("confirmation");
