import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData, useSearchParams } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { ContactForm } from "~/features/inquiries/components/contact-form";
import { getContactForm, submitInquiry } from "~/features/inquiries/contact-form.server";
import { intent, submitForm } from "~/http/form.server";
import { loadPage } from "~/http/page.server";
import { BareFrame } from "~/shell/bare-frame";
import type { Handle } from "~/shell/root-data";

export const handle: Handle = { title: "contactForm", i18n: ["contactForm", "auth", "consents", "answers"] };

export function loader(args: LoaderFunctionArgs) {
  const params = { referrer: args.request.headers.get("Referer") ?? "" };
  return loadPage("open", { page: getContactForm })({ ...args, params });
}

export const action = submitForm("open", { submit: intent(submitInquiry, { showWhen: () => true }) });

export default function ContactFormPage() {
  const { t } = useTranslation(["contactForm", "common"]);
  const { page } = useLoaderData<typeof loader>();
  const isEmbedded = useSearchParams()[0].get("embed") === "true";
  const title = page.title ?? t("common:titles.contactForm");

  if (isEmbedded) {
    return (
      <main data-layout="empty" className="mx-auto grid max-w-xl grid-cols-1 gap-4 p-4">
        <h1 className="sr-only">{title}</h1>
        <ContactForm {...page} />
      </main>
    );
  }
  return (
    <BareFrame title={title} lead={page.description || t("lead")}>
      <ContactForm {...page} />
    </BareFrame>
  );
}
