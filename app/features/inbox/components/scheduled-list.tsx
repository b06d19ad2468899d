import { AlarmClock } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { ActionButton, Actions } from "~/components/form/actions";
import { RemoveButton } from "~/components/form/remove-button";
import { Instant } from "~/components/time";
import type { listScheduled } from "~/features/chats/send-later.server";
import { useCan } from "~/shell/root-data";

export function ScheduledList({ scheduled }: { scheduled: ResultOf<typeof listScheduled> }) {
  const { t } = useTranslation(["inbox", "chats"]);
  const canSend = useCan()("chats:send");
  if (scheduled.length === 0) return null;

  return (
    <ul
      aria-label={t("scheduled.title")}
      className="max-h-40 shrink-0 divide-y overflow-y-auto border-t bg-muted/50"
    >
      {scheduled.map(({ id: scheduledId, body, fileName, internal, sendAt, refusal, authorName }) => (
        <li key={scheduledId} className="flex items-center gap-2 py-1.5 pr-2 pl-4">
          <AlarmClock className="text-muted-foreground max-sm:hidden" />
          <div className="grid min-w-0 grow grid-cols-1">
            <p className={refusal ? undefined : "truncate"}>
              {internal && <span className="text-warning">{t("chats:internalNote")} · </span>}
              {[body, fileName].filter(Boolean).join(" · ")}
            </p>
            <p className="truncate text-xs text-muted-foreground">
              <Instant at={sendAt} /> · {authorName}
            </p>
            {refusal && (
              <p className="text-xs text-destructive">
                {t(refusal === "chats.windowClosed" ? "scheduled.windowClosed" : "scheduled.refused")}
              </p>
            )}
          </div>
          {canSend && (
            <div className="flex shrink-0 items-center">
              <Actions about={{ scheduledId }}>
                <ActionButton intent="sendNow">{t("scheduled.sendNow")}</ActionButton>
              </Actions>
              <RemoveButton intent="unschedule" about={{ scheduledId }} title={t("scheduled.cancel")} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}
