import { createHash } from "node:crypto";
import { and, eq, inArray } from "drizzle-orm";
import { z } from "zod";
import { inquiries } from "~db/schema/inquiries";
import { formCategories } from "~db/schema/questions";
import { captchaFields, passCaptcha } from "~/access/captcha.server";
import { definePublicOperation, today, type Visit } from "~/access/operation.server";
import { marketingField, wordConsent } from "~/features/consents/records.server";
import { parsePhone } from "~/features/contacts/phones.server";
import { findOwnAdviser, findSourceId, takeTurn } from "~/features/leads/routing.server";
import { linkValue, readUtm, utmFields } from "~/features/leads/utm.server";
import { loadQuestions } from "~/features/questions/catalogue.server";
import { checkForm, describeForm, sentAnswers, type Sheet } from "~/features/questions/forms.server";
import { ownName } from "~/features/users/profile.server";
import { localize } from "~/i18n/languages";
import { daysFrom } from "~/platform/days";
import { recordEvent } from "~/platform/events/record.server";
import { email, flag, optional, text } from "~/platform/input/fields.server";
import { invalid } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { toLeadDetails } from "./records.server";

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

interface Sent {
  email?: string | null;
  phone?: string | null;
  answers: Record<string, unknown>;
  consent: boolean;
}

/** Names all that is wrong at once: a visitor may not try a third time. */
function readSent(visit: Visit, { sheet, needsPhone }: Awaited<ReturnType<typeof loadForm>>, sent: Sent) {
  const { answers, problems } = checkForm(visit, sheet, sent.answers);
  const phone = sent.phone ? parsePhone(sent.phone, visit.firm) : null;
  if (sent.phone && !phone) problems.phone = { code: "contacts.phone", values: { value: sent.phone } };
  else if (needsPhone && !phone) problems.phone = { code: "input.required" };
  else if (!sent.email && !phone) problems.email = { code: "contactForm.unreachable" };
  if (!sent.consent) problems.consent = { code: "consents.needed" };
  if (Object.keys(problems).length > 0) throw invalid(problems);
  return { phone, answers };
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
    consent: flag,
    marketing: marketingField,
    ...captchaFields.shape,
  }),

  async run(visit, input) {
    const { db, firm } = visit;
    const { firstName, lastName = null, email = null, message = null } = input;
    const marketing = [...new Set(input.marketing)];
    const form = await loadForm(visit, input.category);
    const { phone, answers } = readSent(visit, form, input);
    const said = { categoryId: form.category?.id, firstName, lastName, email, phone, message, answers };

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
        .returning();
      if (!inquiry) return;

      const route =
        (await findOwnAdviser(tx, toLeadDetails(inquiry), "inquiries:list")) ??
        (await takeTurn(tx, sourceId, "inquiries:list"));
      await tx.update(inquiries).set(route).where(eq(inquiries.id, inquiry.id));
      // Whoever is signed in on this browser may not be the person who writes.
      await recordEvent(tx, { ...visit, actor: null }, { type: "inquiry.received", inquiryId: inquiry.id });
    });
    return thanks;
  },
});
