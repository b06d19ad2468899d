import { eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { captchaFields, passCaptcha } from "~/access/captcha.server";
import { definePublicOperation, type Visit } from "~/access/operation.server";
import { openGeneralChat } from "~/features/chats/open-chats.server";
import { consentFields, recordConsents } from "~/features/consents/records.server";
import { subjects } from "~/features/consents/subjects";
import { applyChanges, blankDetails, type DetailChanges } from "~/features/contacts/details.server";
import { insertContact } from "~/features/contacts/insert-contacts.server";
import { setOrigin } from "~/features/contacts/pipeline.server";
import { readDetails, replaceDetails } from "~/features/contacts/records.server";
import { findSourceId } from "~/features/leads/routing.server";
import { readUtm, utmFields } from "~/features/leads/utm.server";
import { mailLink } from "~/features/users/account-mails.server";
import { lockEmail, proveEmail } from "~/features/users/emails.server";
import { linkGoogle } from "~/features/users/google/accounts.server";
import { readTicket } from "~/features/users/google/identity.server";
import { hashPassword, newPassword, verifyPassword } from "~/features/users/passwords.server";
import { savePortalAccount } from "~/features/users/portal-accounts.server";
import { ownName } from "~/features/users/profile.server";
import { startSession } from "~/features/users/sessions.server";
import { anyText, email, optional, text } from "~/platform/input/fields.server";
import { transact } from "~/platform/transact.server";

const ticket = optional(anyText(2000));

export const getGoogleNewcomer = definePublicOperation({
  input: z.object({ ticket }),
  run: (visit, input) => readTicket(visit, input.ticket),
});

const application = z.object({
  ...ownName.shape,
  email,
  phone: optional(text(40)),
  password: optional(newPassword).describe("Without one, the person signs in by mailed link"),
  ...utmFields.shape,
  ...consentFields.shape,
  ...captchaFields.shape,
});

/**
 * Always a new lead, whatever contacts have this address: families share one, so even a proved address does not
 * say whose file it is. It answers alike when the address has an account, and a session only after Google.
 */
export const signUp = definePublicOperation({
  input: application.extend({ ticket }),

  async run(visit, input) {
    const { firstName, lastName, email, phone, password, marketing } = input;
    const details = { type: "lead", firstName, lastName, email, phone, language: visit.language } as const;
    // A bad phone is refused here, before the answer could depend on who has the address.
    applyChanges(visit, blankDetails, details);
    await passCaptcha(visit, input);
    await visit.rateLimits.linksByEmail.spend(email);
    const newHash = password ? await hashPassword(password) : null;
    const google = await readTicket(visit, input.ticket);

    return transact(visit.db, async (tx) => {
      const earlier = await lockEmail(tx, email);
      if (earlier?.deactivatedAt) return null;
      if (earlier && !earlier.awaitsConfirmation) {
        await mailLink(tx, visit, earlier, "alreadySignedUp");
        return null;
      }

      // When two people claim one address, its owner must not confirm the other's password.
      const isDisputed = earlier && !(await verifyPassword(earlier.passwordHash, password ?? ""));
      const access = { email, passwordHash: isDisputed ? null : newHash, awaitsConfirmation: true };
      const lead = await saveLead(tx, visit, details, earlier?.contactId);
      await setOrigin(tx, lead.id, {
        sourceId: await findSourceId(tx, "sign_up"),
        utm: { ...lead.utm, ...readUtm(input) },
      });
      const user = await savePortalAccount(tx, lead, access, visit.now());
      await recordConsents(tx, visit, lead.id, {
        asked: subjects,
        granted: ["data_processing", ...marketing],
      });
      await openGeneralChat(tx, lead.id, visit.now());

      if (!google?.isVouchedFor || google.email !== email) {
        await mailLink(tx, visit, user, "confirmation");
        return null;
      }
      await linkGoogle(tx, visit, user, google);
      await proveEmail(tx, visit, user.id, { ownsSignUp: true });
      return startSession(tx, visit, user.id);
    });
  },
});

/** Signing up again before confirming corrects the first lead, and makes no second one. */
async function saveLead(tx: Transaction, visit: Visit, changes: DetailChanges, earlierId?: string | null) {
  if (!earlierId) return insertContact(tx, visit, applyChanges(visit, blankDetails, changes), null);

  const lead = only(await tx.select().from(contacts).where(eq(contacts.id, earlierId)).for("update"));
  const details = applyChanges(visit, await readDetails(tx, lead), { ...changes, type: lead.type });
  return replaceDetails(tx, lead.id, details, visit.now());
}

export const signUpByCall = definePublicOperation({
  input: application,
  run: (visit, input) => signUp(visit, input).then(() => true),
});
