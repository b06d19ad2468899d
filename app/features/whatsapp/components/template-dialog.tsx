import { RefreshCw } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import { Dialog } from "~/components/form/dialog";
import { TextField } from "~/components/form/fields";
import { FileField } from "~/components/form/file-field";
import { Form, SubmitButton, useFormState } from "~/components/form/form";
import { Badge } from "~/components/ui/badge";
import { MessageText } from "~/features/chats/components/thread/message-content";
import { newClientKey } from "~/features/chats/components/thread/outbox";
import type { OfferedTemplate } from "../templates/send-template.server";
import { fileKindOf, signInMark, slotsOf, wordTemplate } from "../templates/slots";
import { TemplateName, useSlotName } from "./template-words";

export function TemplateDialog({ templates }: { templates: OfferedTemplate[] }) {
  const { t } = useTranslation("whatsapp");
  return (
    <Dialog
      name="template"
      title={t("templates.send")}
      description={t(templates.length > 0 ? "templates.lead" : "templates.none")}
    >
      <div className="divide-y rounded-lg border empty:hidden">
        {templates.map((template) => (
          <Form
            key={template.id}
            intent="sendTemplate"
            about={{ templateId: template.id }}
            hasFiles
            className="grid grid-cols-1"
          >
            <TemplateFields template={template} />
          </Form>
        ))}
      </div>
      <Form intent="syncTemplates">
        <SubmitButton variant="ghost" size="sm" className="justify-self-start">
          <RefreshCw />
          {t("templates.sync")}
        </SubmitButton>
      </Form>
    </Dialog>
  );
}

const accepted: Partial<Record<string, string>> = { image: "image/*", video: "video/mp4,video/3gpp" };

function TemplateFields({ template }: { template: OfferedTemplate }) {
  const { t } = useTranslation(["whatsapp", "chats"]);
  const nameSlot = useSlotName();
  const { parts, isMarketing } = template;
  const [values, setValues] = useState(template.values);
  const [clientKey] = useState(newClientKey);
  const wasRefused = Boolean(useFormState().outcome);
  const [startsOpen] = useState(wasRefused);
  const fileKind = fileKindOf(parts);
  const slots = slotsOf(parts);
  const typedSlots = slots.filter(({ key }) => template.values[key] !== signInMark);
  const shown = Object.fromEntries(
    slots.map((slot) => [slot.key, values[slot.key] || `[${nameSlot(slot)}]`]),
  );
  const preview = wordTemplate(parts, shown);

  return (
    <details name="template" open={startsOpen} className="group">
      <summary className="grid cursor-pointer grid-cols-1 gap-0.5 px-3 py-2.5 hover:bg-muted/50">
        <span className="flex flex-wrap items-center gap-x-2">
          <TemplateName {...template} />
          {isMarketing && <Badge tone="warning">{t("categories.MARKETING")}</Badge>}
        </span>
        <span className="truncate text-muted-foreground group-open:hidden">{preview}</span>
      </summary>
      <div className="grid grid-cols-1 gap-3 p-3 pt-1">
        <input type="hidden" name="clientKey" value={clientKey} suppressHydrationWarning />
        <div
          role="group"
          aria-label={t("templates.preview")}
          className="grid grid-cols-1 gap-1 rounded-2xl rounded-br-sm bg-primary-soft px-3 py-2"
        >
          <MessageText text={preview} />
          {parts.buttons.map(({ text }, index) => (
            <p key={index} className="border-t border-foreground/10 pt-1 text-center text-xs font-medium">
              {text}
            </p>
          ))}
        </div>
        {typedSlots.length < slots.length && (
          <p className="text-xs text-muted-foreground">{t("templates.signsIn")}</p>
        )}
        {fileKind && (
          <FileField name="file" label={t("templates.file")} accept={accepted[fileKind] ?? "*/*"} />
        )}
        {typedSlots.map((slot) => (
          <TextField
            key={slot.key}
            name={`values.${slot.key}`}
            label={nameSlot(slot)}
            hint={slot.start ? t("templates.completes", { start: slot.start }) : undefined}
            initial={template.values[slot.key]}
            onChange={({ target }) => setValues({ ...values, [slot.key]: target.value })}
          />
        ))}
        <SubmitButton className="justify-self-end">{t("chats:send")}</SubmitButton>
      </div>
    </details>
  );
}
