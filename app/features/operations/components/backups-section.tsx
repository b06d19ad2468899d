import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { FileSize } from "~/components/file-link";
import { Form, SubmitButton } from "~/components/form/form";
import { Instant } from "~/components/time";
import { Alert } from "~/components/ui/alert";
import { Badge } from "~/components/ui/badge";
import { Section } from "~/features/firm/components/section";
import type { listBackups } from "../backups.server";

type Backups = ResultOf<typeof listBackups>;

export function BackupsSection({ backups }: { backups: Backups }) {
  const { t } = useTranslation("operations");
  const { schedule, destination, keep, isEncrypted, isOnThisMachine, isUnderWay, latest } = backups;
  const facts = [
    [t("backups.schedule"), schedule ? t("backups.inUtc", { schedule }) : t("backups.none")],
    [t("backups.destination"), destination],
    [t("backups.kept"), t("backups.keptCount", { count: keep })],
    [t("backups.encryption"), t(isEncrypted ? "backups.encrypted" : "backups.plain")],
  ];

  return (
    <Section title={t("backups.title")} help={t("backups.help")}>
      {!schedule && <Alert tone="warning">{t("backups.unscheduled")}</Alert>}
      {schedule && isOnThisMachine && <Alert tone="info">{t("backups.sameMachine")}</Alert>}
      <dl className="grid grid-cols-[auto_minmax(0,1fr)] gap-x-6 gap-y-1.5">
        {facts.map(([label, value]) => (
          <div key={label} className="contents">
            <dt className="text-muted-foreground">{label}</dt>
            <dd className="wrap-anywhere">{value}</dd>
          </div>
        ))}
      </dl>
      {latest.length > 0 && (
        <ul aria-label={t("backups.latest")} className="divide-y border-y">
          {latest.map((backup) => (
            <BackupItem key={backup.id} {...backup} />
          ))}
        </ul>
      )}
      {isUnderWay ? (
        <Alert tone="info">{t("backups.underWay")}</Alert>
      ) : (
        <Form intent="backUp">
          <SubmitButton variant="outline" className="justify-self-end">
            {t("backups.now")}
          </SubmitButton>
        </Form>
      )}
    </Section>
  );
}

function BackupItem({ name, size, damagedFiles, error, at }: Backups["latest"][number]) {
  const { t } = useTranslation("operations");
  return (
    <li className="grid grid-cols-1 gap-1 py-2.5">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        <span className="grow font-medium">
          <Instant at={at} />
        </span>
        {size !== null && <FileSize bytes={size} />}
        {size === null && <Badge tone="danger">{t("backups.failed")}</Badge>}
        {size !== null && damagedFiles === 0 && <Badge tone="success">{t("backups.whole")}</Badge>}
        {damagedFiles > 0 && <Badge tone="warning">{t("backups.damaged", { count: damagedFiles })}</Badge>}
      </div>
      <samp className="font-mono text-xs wrap-anywhere text-muted-foreground">{error ?? name}</samp>
    </li>
  );
}
