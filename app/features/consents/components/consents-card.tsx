import { Pencil } from "lucide-react";
import { useState } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Dialog, DialogButton, FormDialog } from "~/components/form/dialog";
import { ChoicesField, TextField } from "~/components/form/fields";
import { Instant } from "~/components/time";
import { Badge } from "~/components/ui/badge";
import { Card, CardHeader } from "~/components/ui/card";
import { optionsOf } from "~/components/ui/input";
import { useCan } from "~/shell/root-data";
import type { listConsents } from "../staff-consents.server";
import { subjects, type Subject } from "../subjects";

type Consents = ResultOf<typeof listConsents>;

const standingOf = (consents: Consents, subject: Subject) =>
  consents.find((each) => each.subject === subject);

export function ConsentsCard({ consents, isRestricted }: { consents: Consents; isRestricted: boolean }) {
  const { t } = useTranslation("consents");
  const can = useCan();
  const granted = subjects.filter((subject) => standingOf(consents, subject)?.granted);
  const channels = granted.filter((subject) => subject !== "data_processing");

  return (
    <Card>
      <CardHeader title={t("title")}>
        {can("customers:update") && !isRestricted && (
          <DialogButton dialog="consents" variant="ghost" size="icon" aria-label={t("takeDown.title")}>
            <Pencil />
          </DialogButton>
        )}
      </CardHeader>
      <div className="grid grid-cols-1 gap-3 p-4">
        <p className="flex flex-wrap items-center justify-between gap-2">
          {t("subjects.data_processing")}
          <Standing granted={standingOf(consents, "data_processing")?.granted} />
        </p>
        <p className="flex flex-wrap items-center justify-between gap-2">
          {t("marketingTitle")}
          <span className="text-muted-foreground">
            {channels.map((channel) => t(`subjects.${channel}`)).join(", ") || t("noChannel")}
          </span>
        </p>
        {consents.length > 0 && (
          <DialogButton dialog="consentHistory" size="sm">
            {t("history")}
          </DialogButton>
        )}
      </div>
      <FormDialog
        name="consents"
        intent="takeDownConsents"
        title={t("takeDown.title")}
        description={t("takeDown.lead")}
      >
        <TakeDownFields granted={granted} />
      </FormDialog>
      <Dialog name="consentHistory" title={t("history")}>
        <History consents={consents} />
      </Dialog>
    </Card>
  );
}

function Standing({ granted }: { granted: boolean | undefined }) {
  const { t } = useTranslation("consents");
  if (granted === undefined) return <Badge tone="warning">{t("missing")}</Badge>;
  return <Badge tone={granted ? "success" : "danger"}>{t(granted ? "given" : "withdrawn")}</Badge>;
}

function useSubjectName(): (subject: Subject) => string {
  const { t } = useTranslation("consents");
  return (subject) =>
    [subject !== "data_processing" && t("marketingTitle"), t(`subjects.${subject}`)]
      .filter(Boolean)
      .join(" · ");
}

function TakeDownFields({ granted }: { granted: Subject[] }) {
  const { t } = useTranslation("consents");
  // The ticks keep what was first loaded when the page's data is refreshed, so this must too.
  const [before] = useState(granted);
  return (
    <>
      {before.map((subject) => (
        <input key={subject} type="hidden" name="grantedBefore" value={subject} />
      ))}
      <ChoicesField
        name="granted"
        type="checkbox"
        label={t("takeDown.granted")}
        options={optionsOf(subjects, useSubjectName())}
        initial={before}
      />
      <TextField name="evidence" label={t("takeDown.evidence")} hint={t("takeDown.evidenceHint")} required />
    </>
  );
}

function History({ consents }: { consents: Consents }) {
  const { t } = useTranslation("consents");
  const nameOf = useSubjectName();
  return (
    <ol className="divide-y">
      {consents.map(({ id, subject, granted, text, textVersion, evidence, recordedBy, at }) => (
        <li key={id} className="grid grid-cols-1 gap-1 py-3">
          <p className="flex items-center justify-between gap-2 font-medium">
            {nameOf(subject)}
            <Standing granted={granted} />
          </p>
          <p className="text-xs text-muted-foreground">
            <Instant at={at} /> ·{" "}
            {recordedBy ? t("byStaff", { name: recordedBy, evidence }) : (evidence ?? t("byThemselves"))}
          </p>
          <details className="text-xs text-muted-foreground">
            <summary className="py-1">{t("textVersion", { version: textVersion })}</summary>
            <p className="whitespace-pre-line">{text}</p>
          </details>
        </li>
      ))}
    </ol>
  );
}
