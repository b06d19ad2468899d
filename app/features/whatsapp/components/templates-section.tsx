import { RefreshCw } from "lucide-react";
import { useTranslation } from "react-i18next";
import { FormDialog } from "~/components/form/dialog";
import { EditButton } from "~/components/form/edit-button";
import { SelectField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { optionsOf } from "~/components/ui/input";
import { Section } from "~/features/firm/components/section";
import { bindableNames, slotsOf, wordTemplate } from "../templates/slots";
import type { WhatsAppSettings } from "./settings-sections";
import { readable, TemplateName, useSlotName } from "./template-words";

export function TemplatesSection({ state, syncedAt, templates }: WhatsAppSettings) {
  const { t } = useTranslation("whatsapp");
  return (
    <Section title={t("templates.title")} help={t("templates.help")}>
      <Form intent="sync">
        <div className="flex flex-wrap items-center justify-between gap-2">
          <p className="text-muted-foreground">
            {t(syncedAt ? "templates.synced" : "templates.neverSynced")}{" "}
            {syncedAt && <Instant at={syncedAt} />}
          </p>
          {state !== "off" && (
            <SubmitButton variant="outline">
              <RefreshCw />
              {t("templates.sync")}
            </SubmitButton>
          )}
        </div>
      </Form>
      <ul className="divide-y rounded-lg border empty:hidden">
        {templates.map((template) => (
          <TemplateRow key={template.id} template={template} />
        ))}
      </ul>
    </Section>
  );
}

function TemplateRow({ template }: { template: WhatsAppSettings["templates"][number] }) {
  const { t } = useTranslation(["whatsapp", "inbox"]);
  const nameSlot = useSlotName();
  const { id: templateId, name, status, category, parts, bindings, isSendable } = template;
  const slots = slotsOf(parts);
  const standing = isSendable
    ? "approved"
    : status === "APPROVED"
      ? "unusable"
      : status === "PENDING"
        ? "pending"
        : "stopped";
  const named = bindableNames.map((each) => [each, `[${t(`inbox:variables.${each}`)}]`] as const);
  const shown = Object.fromEntries(
    slots.map(({ key }) => [key, Object.fromEntries(named)[bindings[key] ?? ""]]),
  );

  return (
    <li className="flex items-start gap-2 py-2.5 pr-1 pl-3">
      <div className="grid min-w-0 grow grid-cols-1 gap-1">
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1">
          <TemplateName {...template} />
          <Badge tone={isSendable ? "success" : "neutral"}>{t(`templates.standings.${standing}`)}</Badge>
          {category === "MARKETING" && <Badge tone="warning">{t("categories.MARKETING")}</Badge>}
        </p>
        <p className="whitespace-pre-line text-muted-foreground">{wordTemplate(parts, shown)}</p>
      </div>
      {slots.length > 0 && <EditButton dialog={`bind.${templateId}`} name={readable(name)} />}
      <FormDialog
        name={`bind.${templateId}`}
        intent="bind"
        about={{ templateId }}
        title={t("templates.bind")}
        description={wordTemplate(parts, {})}
      >
        {slots.map((slot) => (
          <SelectField
            key={slot.key}
            name={`bindings.${slot.key}`}
            label={nameSlot(slot)}
            blank={t("templates.typedEachTime")}
            options={optionsOf(bindableNames, (each) => t(`inbox:variables.${each}`))}
            initial={bindings[slot.key]}
          />
        ))}
      </FormDialog>
    </li>
  );
}
