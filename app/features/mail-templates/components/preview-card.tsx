import { Send } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { RichText } from "~/components/rich-text";
import { Section } from "~/components/section";
import { Alert } from "~/components/ui/alert";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useSearchLink } from "~/components/use-search-link";
import { ContactChooser } from "~/features/contacts/components/contact-chooser";
import { languageNames } from "~/i18n/languages";
import type { previewMail } from "../preview.server";

type Props = NonNullable<ResultOf<typeof previewMail>> & {
  /** What the product adds to it, if anything. */
  note?: string;
};

export function PreviewCard({ letter, missing, contact, languages, note }: Props) {
  const { t } = useTranslation("mailTemplates");
  const linkTo = useSearchLink();
  const sendTest = (
    <Actions about={{ find: contact.chosen?.id ?? "", shownIn: letter.language }}>
      <ActionButton intent="sendTest">
        <Send />
        {t("preview.sendTest")}
      </ActionButton>
    </Actions>
  );

  return (
    <Section title={t("preview.title")} aside={sendTest}>
      <ContactChooser {...contact} label={t("preview.contact")} hint={t("preview.contactHint")} />
      {languages.length > 1 && (
        <Tabs label={t("preview.language")}>
          {languages.map((language) => (
            <Tab key={language} to={linkTo({ shownIn: language })} isCurrent={language === letter.language}>
              {languageNames[language]}
            </Tab>
          ))}
        </Tabs>
      )}
      {contact.chosen && missing.length > 0 && !note && (
        <Alert tone="warning">{t("preview.missing", { names: missing.join(", ") })}</Alert>
      )}
      <div className="grid grid-cols-1 gap-2 rounded-xl bg-muted p-2">
        <p lang={letter.language} className="px-2 pt-1 font-semibold">
          {letter.subject}
        </p>
        <RichText html={letter.richText ?? ""} lang={letter.language} />
      </div>
      {note && <p className="text-xs text-muted-foreground">{note}</p>}
    </Section>
  );
}
