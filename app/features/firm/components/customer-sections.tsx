import { useTranslation } from "react-i18next";
import { FieldRow } from "~/components/form/field";
import { TextareaField, TextField } from "~/components/form/fields";
import { videoAddress } from "~/platform/video-id";
import { FormSection, type Settings } from "./section";

type Props = { settings: Settings };

function TranslatedFields({
  settings,
  name,
  rows,
}: Props & { name: "introductions" | "consentTexts"; rows: number }) {
  const { t } = useTranslation("firm");
  return (["es", "en", "fr"] as const).map((language) => (
    <TextareaField
      key={language}
      name={language}
      lang={language}
      rows={rows}
      label={t(`fields.${name}.${language}`)}
      initial={settings[name][language]}
    />
  ));
}

export function PublicPageSection({ settings }: Props) {
  const { t } = useTranslation("firm");
  const { introductions, publicEmail, publicPhone, publicAddress } = settings;
  return (
    <FormSection
      intent="savePublicPage"
      saved={[introductions, publicEmail, publicPhone, publicAddress]}
      title={t("publicPage.title")}
      help={t("publicPage.help")}
    >
      <TranslatedFields settings={settings} name="introductions" rows={2} />
      <FieldRow>
        <TextField name="publicEmail" type="email" label={t("fields.publicEmail")} initial={publicEmail} />
        <TextField name="publicPhone" type="tel" label={t("fields.publicPhone")} initial={publicPhone} />
      </FieldRow>
      <TextField name="publicAddress" label={t("fields.publicAddress")} initial={publicAddress} />
    </FormSection>
  );
}

export function VideoSection({ settings: { welcomeVideoId } }: Props) {
  const { t } = useTranslation("firm");
  return (
    <FormSection
      intent="saveVideo"
      saved={welcomeVideoId}
      title={t("fields.welcomeVideoId")}
      help={t("video.help")}
    >
      <TextField
        name="video"
        inputMode="url"
        label={t("video.address")}
        initial={welcomeVideoId && videoAddress(welcomeVideoId)}
      />
    </FormSection>
  );
}

export function ConsentSection({ settings }: Props) {
  const { t } = useTranslation("firm");
  const version = settings.consentVersion;
  return (
    <FormSection
      intent="saveConsent"
      saved={version}
      title={t("consent.title")}
      help={t("consent.help", { version })}
    >
      <TranslatedFields settings={settings} name="consentTexts" rows={4} />
    </FormSection>
  );
}
