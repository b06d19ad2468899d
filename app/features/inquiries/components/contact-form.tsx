import { CircleCheck } from "lucide-react";
import { useEffect, useRef } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Captcha } from "~/components/form/captcha";
import { FieldRow, useField } from "~/components/form/field";
import { TextareaField, TextField } from "~/components/form/fields";
import { Form, SubmitButton, useFormResult } from "~/components/form/form";
import { ConsentFields } from "~/features/consents/components/consent-fields";
import { QuestionFields } from "~/features/questions/components/question-fields";
import { NameFields } from "~/features/users/components/name-fields";
import type { getContactForm, submitInquiry } from "../contact-form.server";

type Props = ResultOf<typeof getContactForm>;

/** The thanks come in the form's own answer: inside another site, no cookie could carry them past a redirect. */
export function ContactForm(props: Props) {
  return (
    <Form intent="submit">
      <Steps {...props} />
    </Form>
  );
}

function Steps({ form, needsPhone, consentText, referrer }: Props) {
  const { t } = useTranslation("contactForm");
  const sent = useFormResult<ResultOf<typeof submitInquiry>>();
  // A refused form is drawn again with itself as the referrer.
  const { typed: firstReferrer } = useField({ name: "referrer" });
  if (sent) return <Thanks name={sent.firstName} />;

  return (
    <>
      <input type="hidden" name="referrer" value={firstReferrer?.[0] ?? referrer ?? ""} />
      <NameFields />
      {!needsPhone && <p className="-mb-2 text-xs text-muted-foreground">{t("eitherWill")}</p>}
      <FieldRow>
        <TextField name="email" type="email" label={t("email")} autoComplete="email" />
        <TextField name="phone" type="tel" label={t("phone")} autoComplete="tel" required={needsPhone} />
      </FieldRow>
      <TextareaField name="message" label={t("message")} rows={4} />
      {form.questions.length > 0 && <QuestionFields form={form} />}
      <ConsentFields text={consentText} />
      <SubmitButton size="lg">{t("submit")}</SubmitButton>
      <Captcha />
    </>
  );
}

function Thanks({ name }: { name: string }) {
  const { t } = useTranslation("contactForm");
  const element = useRef<HTMLDivElement>(null);
  // The form above it has gone, and the reader may be scrolled far below what is left.
  useEffect(() => element.current?.focus(), []);
  return (
    <div
      ref={element}
      tabIndex={-1}
      role="status"
      className="grid justify-items-center gap-2 py-8 text-center outline-none"
    >
      <CircleCheck className="size-10 text-success" />
      <h2 className="text-lg font-semibold">{t("thanks", { name })}</h2>
      <p className="text-muted-foreground">{t("whatNext")}</p>
    </div>
  );
}
