import { Link } from "@remix-run/react";
import { Send } from "lucide-react";
import { useTranslation } from "react-i18next";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { FieldRow } from "~/components/form/field";
import { SelectField, TextField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { RichText } from "~/components/rich-text";
import { Section } from "~/components/section";
import { Badge } from "~/components/ui/badge";
import type { Option } from "~/components/ui/input";
import { readable, useSlotName } from "~/features/whatsapp/components/template-words";
import { useCan } from "~/shell/root-data";
import type { CampaignView } from "../figures";

type Mail = NonNullable<CampaignView["mail"]>;
type WhatsApp = NonNullable<CampaignView["whatsapp"]>;

function TemplatePicker({
  options,
  chosen,
  whenNone,
}: {
  options: Option[];
  chosen: string | null;
  whenNone: string;
}) {
  const { t } = useTranslation(["campaigns", "common"]);
  if (options.length === 0) return <p className="text-muted-foreground">{whenNone}</p>;
  return (
    <Form intent="chooseTemplate" className="grid grid-cols-1 gap-2">
      <SelectField
        name="template"
        label={t("message.template")}
        blank={t("common:choose")}
        options={options}
        initial={chosen}
        required
      />
      <SubmitButton variant="outline" className="justify-self-start">
        {t("message.use")}
      </SubmitButton>
    </Form>
  );
}

function MailMessage({ mail, isDraft }: { mail: Mail; isDraft: boolean }) {
  const { t } = useTranslation("campaigns");
  const { templates, templateId, preview, hasLink } = mail;
  const canWrite = useCan()("mails:manage");
  return (
    <>
      {isDraft && (
        <TemplatePicker options={templates} chosen={templateId} whenNone={t("message.noMailTemplates")} />
      )}
      {preview && (
        <div className="grid grid-cols-1 gap-2">
          <p lang={preview.language} className="font-medium">
            {preview.subject}
          </p>
          <div className="rounded-lg border wrap-anywhere">
            <RichText html={preview.html} lang={preview.language} />
          </div>
          {isDraft && !hasLink && <p className="text-xs text-muted-foreground">{t("message.noLink")}</p>}
        </div>
      )}
      {isDraft && canWrite && (
        <Link to="/admin/email-templates" className="w-fit link">
          {t("message.manage")}
        </Link>
      )}
    </>
  );
}

function SlotFields({ slots, variables, template }: WhatsApp) {
  const { t } = useTranslation("campaigns");
  const nameSlot = useSlotName();
  if (slots.length === 0) return null;
  return (
    <Form key={template} intent="fillSlots">
      {slots.map(({ variable, text, ...slot }) => (
        <FieldRow key={slot.key}>
          <SelectField
            name={`variables.${slot.key}`}
            label={nameSlot(slot)}
            blank={t("message.fixedText")}
            options={variables}
            initial={variable}
          />
          <TextField
            name={`texts.${slot.key}`}
            label={t("message.textFor", { name: nameSlot(slot) })}
            initial={text}
            maxLength={1000}
          />
        </FieldRow>
      ))}
      <SubmitButton variant="outline" className="justify-self-start">
        {t("message.saveValues")}
      </SubmitButton>
    </Form>
  );
}

function WhatsAppMessage({ whatsapp, isDraft }: { whatsapp: WhatsApp; isDraft: boolean }) {
  const { t } = useTranslation("campaigns");
  const { templates, template, preview } = whatsapp;
  const options = templates.map(({ id, name, isMarketing }) => ({
    id,
    name: isMarketing ? t("message.marketing", { name: readable(name) }) : readable(name),
  }));
  return (
    <>
      {isDraft && (
        <TemplatePicker options={options} chosen={template} whenNone={t("message.noWhatsAppTemplates")} />
      )}
      {!isDraft && template && <p className="font-medium">{readable(template)}</p>}
      {preview && (
        <div className="grid grid-cols-1 gap-2 rounded-lg bg-muted p-3">
          <p className="wrap-anywhere whitespace-pre-line">{preview.text}</p>
          <div className="flex flex-wrap gap-1.5 empty:hidden">
            {preview.buttons.map((button) => (
              <Badge key={button} tone="accent">
                {button}
              </Badge>
            ))}
          </div>
        </div>
      )}
      {isDraft && <SlotFields {...whatsapp} />}
    </>
  );
}

export function MessageSection({
  campaign: { status, channel, mail, whatsapp },
}: {
  campaign: CampaignView;
}) {
  const { t } = useTranslation("campaigns");
  const isDraft = status === "draft";
  const test = (mail ?? whatsapp)?.preview && (
    <DialogButton dialog="test" variant="ghost" size="sm">
      <Send />
      {t("test.title")}
    </DialogButton>
  );
  return (
    <Section title={t("message.title")} aside={test}>
      {mail && <MailMessage mail={mail} isDraft={isDraft} />}
      {whatsapp && <WhatsAppMessage whatsapp={whatsapp} isDraft={isDraft} />}
      <FormDialog
        name="test"
        intent="sendTest"
        title={t("test.title")}
        description={t(`test.${channel}`)}
        submit={t("test.submit")}
      >
        {whatsapp && <TextField name="phone" type="tel" label={t("test.phone")} required />}
      </FormDialog>
    </Section>
  );
}
