import { createHash } from "node:crypto";
import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { inquiries } from "~db/schema/inquiries";
import { formCategories } from "~db/schema/questions";
import { captchaFields, passCaptcha } from "~/access/captcha.server";
import { definePublicOperation, today, type Visit } from "~/access/operation.server";
import { consentFields, wordConsent } from "~/features/consents/records.server";
import { parsePhone } from "~/features/contacts/phones.server";
import { findSourceId, takeTurn } from "~/features/leads/routing.server";
import { linkValue, readUtm, utmFields } from "~/features/leads/utm.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { describeForm, readForm, sentAnswers, type Sheet } from "~/features/questions/forms.server";
import { ownName } from "~/features/users/profile.server";
import { localize } from "~/i18n/languages";
import { daysFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { email, optional, text } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";

const address = z.object({ category: linkValue(100), referrer: linkValue(2000) });

/** A link outlives its category, so one that names no public category still gets the plain form. */
async function loadForm({ db }: Visit, code: string | undefined) {
  const [category] = await db
    .select()
    .from(formCategories)
    .where(and(eq(formCategories.isPublic, true), code ? eq(formCategories.code, code) : undefined))
    .orderBy(formCategories.position)
    .limit(1);
  const known = category ? await loadQuestions(db) : [];
  const inIt = known.filter(({ categoryId, archivedAt }) => categoryId === category?.id && !archivedAt);
  const asked = inIt.filter(({ type, contactField }) => type !== "file" && contactField !== "phone");

  return {
    category,
    sheet: { asked, known, held: {} } satisfies Sheet,
    // The form's own field stands for the question.
    needsPhone: inIt.some((each) => each.contactField === "phone" && each.isRequired && !each.condition),
  };
}

/** The page without its query, which may hold anything. */
function readReferrer(referrer = ""): string | null {
  const url = URL.canParse(referrer) ? new URL(referrer) : null;
  return url?.protocol.startsWith("http") ? url.origin + url.pathname : null;
}

export const getContactForm = definePublicOperation({
  input: address,

  async run(visit, input) {
    const { category, sheet, needsPhone } = await loadForm(visit, input.category);
    return {
      title: category ? localize(category.names, visit.language) : null,
      description: category ? localize(category.descriptions, visit.language) : null,
      form: describeForm(visit, sheet),
      needsPhone,
      consentText: wordConsent(visit, "data_processing"),
      referrer: readReferrer(input.referrer),
    };
  },
});

function readPhone({ firm }: Visit, typed: string | null | undefined): string | null {
  const phone = typed ? parsePhone(typed, firm) : null;
  if (typed && !phone) throw invalidField("phone", "contacts.phone", { value: typed });
  return phone;
}

/** It holds the day, so that someone who asks the same thing again weeks later is heard again. */
function fingerprintOf(visit: Visit, content: object, daysAgo = 0): string {
  const day = today({ ...visit, now: () => daysFrom(visit.now(), -daysAgo) });
  return createHash("sha256")
    .update(JSON.stringify([day, content]))
    .digest("hex");
}

/** It reads no contact, so its answer cannot tell a stranger whom the firm knows. */
export const submitInquiry = definePublicOperation({
  input: address.extend({
    ...ownName.shape,
    email: optional(email),
    phone: optional(text(40)),
    message: optional(text(5000)),
    answers: sentAnswers,
    source: linkValue(100),
    ...utmFields.shape,
    ...consentFields.shape,
    ...captchaFields.shape,
  }),

  async run(visit, input) {
    const { db, firm } = visit;
    const { firstName, lastName = null, email = null, message = null } = input;
    const marketing = [...new Set(input.marketing)];
    const { category, sheet, needsPhone } = await loadForm(visit, input.category);
    const phone = readPhone(visit, input.phone);
    if (needsPhone && !phone) throw invalidField("phone", "input.required");
    if (!email && !phone) throw invalidField("email", "contactForm.unreachable");
    const answers = readForm(visit, sheet, input.answers);
    const said = { categoryId: category?.id, firstName, lastName, email, phone, message, answers };

    // A repeat is thanked before the captcha is looked at, since it carries a proof that is already spent.
    const fingerprint = fingerprintOf(visit, { ...said, marketing });
    const yesterdays = fingerprintOf(visit, { ...said, marketing }, 1);
    const thanks = { firstName };
    if ((await db.$count(inquiries, inArray(inquiries.fingerprint, [fingerprint, yesterdays]))) > 0)
      return thanks;
    await passCaptcha(visit, input);

    const sourceId = (await findSourceId(db, input.source ?? "")) ?? (await findSourceId(db, "contact_form"));
    const consent = {
      text: wordConsent(visit, "data_processing"),
      textVersion: firm.consentVersion,
      marketing,
      address: visit.clientAddress,
    };
    const origin = { sourceId, utm: readUtm(input), referrer: readReferrer(input.referrer) };

    await transact(db, async (tx) => {
      const [inquiry] = await tx
        .insert(inquiries)
        .values({
          ...said,
          ...origin,
          fingerprint,
          consent,
          language: visit.language,
          status: "new",
          createdAt: visit.now(),
        })
        .onConflictDoNothing()
        .returning({ id: inquiries.id });
      if (!inquiry) return;

      const route = await takeTurn(tx, sourceId, "inquiries:list");
      await tx.update(inquiries).set(route).where(eq(inquiries.id, inquiry.id));
      // Whoever is signed in on this browser may not be the person who writes.
      await recordEvent(tx, { ...visit, actor: null }, { type: "inquiry.received", inquiryId: inquiry.id });
    });
    return thanks;
  },
});
