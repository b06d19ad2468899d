import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";

const tickMilliseconds = 15_000;

/** The server's time, kept running, since a device's own clock may be hours out. */
export function useClock(serverNow: string): number {
  const [reading, setReading] = useState({ since: serverNow, elapsed: 0 });
  useEffect(() => {
    const start = Date.now();
    const timer = setInterval(
      () => setReading({ since: serverNow, elapsed: Date.now() - start }),
      tickMilliseconds,
    );
    return () => clearInterval(timer);
  }, [serverNow]);
  return Date.parse(serverNow) + (reading.since === serverNow ? reading.elapsed : 0);
}

/** Words a stretch of time as "3 d", "5 h 20 min" or "4 min". */
export function useDuration(): (milliseconds: number, options?: { isRough: boolean }) => string {
  const { t } = useTranslation("chats");
  return (milliseconds, options) => {
    const total = Math.max(1, Math.floor(milliseconds / 60_000));
    const [hours, minutes] = [Math.floor(total / 60), total % 60];
    if (hours >= 48) return t("duration.days", { days: Math.floor(hours / 24) });
    if (hours === 0) return t("duration.minutes", { minutes });
    return [
      t("duration.hours", { hours }),
      !options?.isRough && minutes > 0 && t("duration.minutes", { minutes }),
    ]
      .filter(Boolean)
      .join(" ");
  };
}
