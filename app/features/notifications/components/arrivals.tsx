import { Link, useNavigate } from "@remix-run/react";
import { Bell } from "lucide-react";
import { useState } from "react";
import { useLive } from "~/live/use-live";
import { destinations } from "~/platform/live/topics";
import { useActor, useRootData } from "~/shell/root-data";
import { entryPath } from "../paths";
import type { Arrival } from "../records.server";
import type { Subject } from "../rules";

const desktopMilliseconds = 5000;

/** Announces each new entry: in the page if it is in view, else on the desktop. */
export function Arrivals({ desktopSubjects }: { desktopSubjects: Subject[] }) {
  const { language } = useRootData();
  const navigate = useNavigate();
  const [latest, setLatest] = useState<Arrival | null>(null);

  useLive(destinations.news(useActor().userId), ({ arrival }) => {
    if (!arrival) return;
    if (!document.hidden && arrival.panel === "notification") setLatest(arrival);
    if (document.hidden && arrival.subject && desktopSubjects.includes(arrival.subject))
      showOnDesktop(arrival.id, arrival.texts[language], () => navigate(entryPath(arrival.id)));
  });

  return (
    <div aria-live="polite" className="contents">
      {latest && (
        <Link
          key={latest.id}
          to={entryPath(latest.id)}
          onClick={() => setLatest(null)}
          className="fixed top-16 right-2 z-30 flex w-80 max-w-[calc(100vw-1rem)] animate-toast gap-3 rounded-lg border bg-card px-3 py-2 text-sm text-foreground shadow-lg"
        >
          <Bell className="mt-0.5 text-primary" />
          <span className="min-w-0">
            <span className="block font-medium">{latest.texts[language].title}</span>
            <span className="block truncate text-muted-foreground">{latest.texts[language].description}</span>
          </span>
        </Link>
      )}
    </div>
  );
}

/** Every hidden tab shows it under the same tag, so the desktop shows it once. */
function showOnDesktop(tag: string, { title, description }: Arrival["texts"]["en"], open: () => void): void {
  if (!("Notification" in window) || Notification.permission !== "granted") return;
  try {
    const shown = new Notification(title, { body: description, tag, icon: "/icons/192.png" });
    setTimeout(() => shown.close(), desktopMilliseconds);
    shown.onclick = () => {
      window.focus();
      open();
    };
  } catch {
    // Android lets only a service worker notify, and there a push does.
  }
}
