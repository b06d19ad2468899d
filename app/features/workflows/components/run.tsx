import { useTranslation } from "react-i18next";
import { ContactLink } from "~/components/contact-link";
import { ActionButton, Actions } from "~/components/form/actions";
import { DialogButton, FormDialog } from "~/components/form/dialog";
import { Instant } from "~/components/time";
import { Badge, type Tone } from "~/components/ui/badge";
import type { RunView } from "../runs/history.server";

const tones: Record<RunView["status"], Tone> = {
  waiting: "accent",
  calling: "accent",
  done: "success",
  skipped: "neutral",
  stopped: "neutral",
  failed: "danger",
};

export function Run({ run, isHeld }: { run: RunView; isHeld: boolean }) {
  const { t } = useTranslation("workflows");
  const { id: runId, contact, status, at, dueAt, notes } = run;
  return (
    <li className="grid grid-cols-1 gap-2 px-4 py-3">
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1">
        {contact ? (
          <ContactLink contact={contact} className="font-medium hover:underline" />
        ) : (
          <span className="font-medium">{t("runs.noContact")}</span>
        )}
        <Badge tone={tones[status]}>{t(`statuses.${status}`)}</Badge>
        <Instant at={at} className="grow text-muted-foreground" />
        {(status === "failed" || status === "waiting") && (
          <Actions about={{ runId }}>
            {status === "failed" && <ActionButton intent="retryRun">{t("runs.retry")}</ActionButton>}
            <DialogButton dialog={`stop.${runId}`} variant="ghost" size="sm">
              {t("runs.stop")}
            </DialogButton>
          </Actions>
        )}
      </div>
      <ol className="grid grid-cols-1 gap-1 border-l-2 pl-3 empty:hidden">
        {notes.map((note, index) => (
          <li key={index} className="flex flex-wrap justify-between gap-x-4">
            <span className="min-w-0">
              {note.action && <span className="text-muted-foreground">{`${note.action} · `}</span>}
              {note.result}
            </span>
            <Instant at={note.at} className="text-xs text-muted-foreground" />
          </li>
        ))}
      </ol>
      {dueAt && (
        <p className="text-muted-foreground">
          {isHeld ? (
            t("runs.held")
          ) : (
            <>
              {t("runs.goesOn")} <Instant at={dueAt} />
            </>
          )}
        </p>
      )}
      <FormDialog
        name={`stop.${runId}`}
        intent="stopRun"
        about={{ runId }}
        title={t("runs.stopNamed")}
        description={t("runs.stopHelp")}
        submit={t("runs.stop")}
        isDestructive
      />
    </li>
  );
}
