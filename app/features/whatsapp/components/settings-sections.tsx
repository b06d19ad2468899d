import { Link } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { whatsappNotices } from "~db/vocabulary";
import type { ResultOf } from "~/access/operation.server";
import { CopyField } from "~/components/copy-field";
import { CheckboxField, SelectField } from "~/components/form/fields";
import { TranslatedField } from "~/components/form/translated-field";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { optionsOf } from "~/components/ui/input";
import { FormSection, Section } from "~/features/firm/components/section";
import type { getWhatsAppSettings } from "../settings.server";
import { readable } from "./template-words";

export type WhatsAppSettings = ResultOf<typeof getWhatsAppSettings>;

const tones = { on: "success", simulated: "warning", off: "neutral" } as const;

export function ConnectionSection({ state, webhookUrl, heardAt, lastError }: WhatsAppSettings) {
  const { t } = useTranslation(["whatsapp", "chats", "common"]);
  const isRefused = lastError?.action === "alert" && !lastError.isOver;
  return (
    <Section title={t("connection.title")} help={t("connection.help")}>
      <p className="flex flex-wrap items-center gap-2">
        {state === "on" && isRefused ? (
          <Badge tone="danger">{t("connection.refused")}</Badge>
        ) : (
          <Badge tone={tones[state]}>{t(`connection.${state}`)}</Badge>
        )}
        <Link
          to={state === "simulated" ? "/admin/whatsapp-simulator" : "/admin/settings/services"}
          className="link"
        >
          {t(state === "simulated" ? "connection.openSimulator" : `connection.${state}Next`)}
        </Link>
      </p>
      <div className="grid grid-cols-1 gap-1.5">
        <p className="font-medium">{t("connection.webhook")}</p>
        <CopyField value={webhookUrl} label={t("connection.webhook")} />
        <p className="text-xs text-muted-foreground">
          {t(heardAt ? "connection.heard" : "connection.neverHeard")} {heardAt && <Instant at={heardAt} />}
          {!heardAt && state === "on" && t("connection.whatToCheck")}
        </p>
      </div>
      {lastError ? (
        <Alert tone={lastError.isOver ? "info" : isRefused ? "danger" : "warning"}>
          <p className="font-medium">
            {t("connection.lastError")} <Instant at={lastError.at} />
          </p>
          <p>{t(`chats:failures.${lastError.reason}`, { code: lastError.code })}</p>
          <p className="mt-1 font-mono text-xs">
            {[lastError.code >= 0 && `#${lastError.code}`, lastError.details].filter(Boolean).join(" ")}
          </p>
          {lastError.isOver && <p className="mt-1">{t("connection.isOver")}</p>}
        </Alert>
      ) : (
        <p className="text-muted-foreground">{t("connection.noError")}</p>
      )}
    </Section>
  );
}

export function AwaySection({ sendsAwayReply, awayReplies }: WhatsAppSettings) {
  const { t } = useTranslation("whatsapp");
  return (
    <FormSection
      title={t("away.title")}
      help={t("away.help")}
      intent="saveAwayReply"
      saved={[sendsAwayReply, awayReplies]}
    >
      <CheckboxField name="sendsAwayReply" label={t("away.isOn")} initial={sendsAwayReply} />
      <TranslatedField
        name="awayReplies"
        label={t("away.text")}
        hint={t("away.textHint")}
        initial={awayReplies}
        isLong
      />
    </FormSection>
  );
}

export function NoticesSection({ noticeTemplates, templates }: WhatsAppSettings) {
  const { t } = useTranslation("whatsapp");
  const names = new Set(templates.filter(({ isSendable }) => isSendable).map(({ name }) => name));
  return (
    <FormSection
      title={t("noticeTemplates.title")}
      help={t("noticeTemplates.help")}
      intent="saveNotices"
      saved={noticeTemplates}
    >
      {whatsappNotices.map((notice) => {
        const chosen = noticeTemplates[notice];
        return (
          <SelectField
            key={notice}
            name={notice}
            label={t(`noticeTemplates.${notice}`)}
            hint={
              chosen && !names.has(chosen) ? t("noticeTemplates.gone", { name: readable(chosen) }) : undefined
            }
            blank={t("noticeTemplates.none")}
            options={optionsOf([...names], readable)}
            initial={chosen}
          />
        );
      })}
    </FormSection>
  );
}
