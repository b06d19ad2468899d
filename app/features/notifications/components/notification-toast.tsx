import { Link } from "@remix-run/react";
import { Bell } from "lucide-react";
import { useState } from "react";
import { useLive } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useActor, useRootData } from "~/shell/root-data";
import type { NotificationView } from "../notify.server";

/** Shows each notification for a moment as it arrives. */
export function NotificationToast() {
  const { language } = useRootData();
  const [latest, setLatest] = useState<NotificationView | null>(null);
  useLive(destinations.notifications(useActor().userId), setLatest);

  return (
    <div aria-live="polite" className="contents">
      {latest && (
        <Link
          key={latest.id}
          to={latest.link}
          onClick={() => setLatest(null)}
          className="fixed top-16 right-2 z-30 flex w-80 max-w-[calc(100vw-1rem)] animate-toast gap-3 rounded-lg border bg-card px-3 py-2 text-sm shadow-lg"
        >
          <Bell className="mt-0.5 text-primary" />
          <span className="min-w-0">
            <span className="block font-medium">{latest.translations[language]}</span>
            <span className="block truncate text-muted-foreground">
              {latest.descriptionTranslations[language]}
            </span>
          </span>
        </Link>
      )}
    </div>
  );
}
