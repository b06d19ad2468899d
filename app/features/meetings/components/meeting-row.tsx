import { Link } from "@remix-run/react";
import { MapPin, Video } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Instant } from "~/components/time";
import { Badge, type Tone } from "~/components/ui/badge";
import { cn } from "~/components/ui/cn";
import { dayIn } from "~/platform/days";
import { useRootData } from "~/shell/root-data";
import type { MeetingView } from "../views.server";
import { wordTime } from "../wording";
import { DayWords, longDay, Words } from "./words";

const tones: Record<MeetingView["status"], Tone> = {
  scheduled: "accent",
  under_way: "accent",
  unrecorded: "warning",
  held: "success",
  no_show: "danger",
  cancelled: "neutral",
};

/** Nobody is chased for the outcome of a meeting among colleagues. */
export function StatusBadge({ status, contact }: Pick<MeetingView, "status" | "contact">) {
  const { t } = useTranslation("meetings");
  if (status === "unrecorded" && !contact) return <Badge>{t("statuses.over")}</Badge>;
  return <Badge tone={tones[status]}>{t(`statuses.${status}`)}</Badge>;
}

/** `isOnFile` is for a contact's own pages, which have no day headings and need not name the contact. */
export function MeetingRow({ meeting, isOnFile }: { meeting: MeetingView; isOnFile?: boolean }) {
  const { formats } = useRootData();
  const { id, title, startsAt, endsAt, status, contact, host, attendees, place, videoUrl } = meeting;
  const people = [!isOnFile && contact?.name, [host, ...attendees].map(({ name }) => name).join(", ")];
  const Venue = videoUrl ? Video : place ? MapPin : null;

  return (
    <li className="relative flex gap-3 px-4 py-2.5 hover:bg-muted/50">
      {!isOnFile && (
        <p className="grid w-20 shrink-0 content-start whitespace-nowrap tabular-nums">
          <Words className="font-medium">{wordTime(formats, startsAt)}</Words>
          <Words className="text-xs text-muted-foreground">{wordTime(formats, endsAt)}</Words>
        </p>
      )}
      <div className="flex min-w-0 grow flex-wrap items-start justify-between gap-x-3 gap-y-1">
        <div className="min-w-0 grow basis-48">
          <Link
            to={`/admin/meetings/${id}`}
            className={cn(
              "link-cover font-medium",
              status === "cancelled" && "text-muted-foreground line-through",
            )}
          >
            {title}
          </Link>
          <p className="flex items-center gap-1.5 text-xs text-muted-foreground">
            {Venue && <Venue className="size-3.5!" />}
            {isOnFile && <Instant at={startsAt} />}
            <span className="truncate">{(isOnFile ? "· " : "") + people.filter(Boolean).join(" · ")}</span>
          </p>
        </div>
        {status !== "scheduled" && <StatusBadge {...meeting} />}
      </div>
    </li>
  );
}

export function MeetingsByDay({ meetings }: { meetings: MeetingView[] }) {
  const { formats, year } = useRootData();
  const dayOf = ({ startsAt }: MeetingView) => dayIn(formats.timeZone, new Date(startsAt));

  return [...new Set(meetings.map(dayOf))].map((day) => (
    <div key={day} className="not-first:border-t">
      <h2 className="border-b bg-muted/50 px-4 py-1.5 text-xs font-semibold text-muted-foreground">
        <DayWords of={day} {...longDay} year={day.startsWith(year) ? undefined : "numeric"} />
      </h2>
      <ul className="divide-y">
        {meetings
          .filter((meeting) => dayOf(meeting) === day)
          .map((meeting) => (
            <MeetingRow key={meeting.id} meeting={meeting} />
          ))}
      </ul>
    </div>
  ));
}
