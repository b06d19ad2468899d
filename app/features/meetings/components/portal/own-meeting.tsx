import { MapPin, UserRound, Video } from "lucide-react";
import { useTranslation } from "react-i18next";
import { Badge } from "~/components/ui/badge";
import { ButtonLink, buttonVariants } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import type { OwnMeetingView } from "../../booking/own-meetings.server";
import { wordDate, wordHours, wordTime, type Clock } from "../../wording";
import { CancelButton } from "../cancel-button";
import { Words } from "../words";

interface Props {
  meeting: OwnMeetingView;
  clock: Clock;
}

export function ComingMeeting({ meeting, clock }: Props) {
  const { t } = useTranslation("meetings");
  const { id, title, startsAt, host, place, videoUrl, agenda, status, canMove } = meeting;

  return (
    <Card aria-label={title} className="grid grid-cols-1 gap-3 p-4">
      <div>
        <h2 className="font-semibold">
          <Words className="block first-letter:uppercase">{wordDate(clock, startsAt)}</Words>
          <Words className="block text-xl text-primary">{wordHours(clock, meeting)}</Words>
        </h2>
        <p className="mt-1 font-medium">{title}</p>
      </div>
      <ul className="grid grid-cols-1 gap-1.5 text-sm text-muted-foreground *:flex *:gap-2 [&_svg]:mt-0.5">
        <li>
          <UserRound />
          <span className="min-w-0">{t("own.with", { name: host.name })}</span>
        </li>
        {place && (
          <li>
            <MapPin />
            <span className="min-w-0">{place}</span>
          </li>
        )}
      </ul>
      {agenda && <p className="rounded-lg bg-muted p-3 text-sm whitespace-pre-line">{agenda}</p>}
      <div className="flex flex-wrap gap-2 empty:hidden *:[a]:grow">
        {videoUrl && (
          <a
            href={videoUrl}
            target="_blank"
            rel="noreferrer"
            className={buttonVariants({ className: "w-full" })}
          >
            <Video />
            {t("join")}
          </a>
        )}
        {canMove && (
          <ButtonLink to={`/app/meetings/book?meetingId=${id}`} variant="outline">
            {t("own.move")}
          </ButtonLink>
        )}
        {status === "coming" && (
          <CancelButton
            meetingId={id}
            label={t("own.cancel")}
            help={t("own.cancelHelp", {
              name: host.name,
              when: `${wordDate(clock, startsAt)}, ${wordTime(clock, startsAt)}`,
            })}
          />
        )}
      </div>
    </Card>
  );
}

export function EarlierMeeting({ meeting: { title, startsAt, status }, clock }: Props) {
  const { t } = useTranslation("meetings");
  return (
    <li className="flex items-start justify-between gap-3 px-4 py-3">
      <div className="min-w-0">
        <p className="font-medium">{title}</p>
        <Words className="block text-sm text-muted-foreground first-letter:uppercase">
          {`${wordDate(clock, startsAt)}, ${wordTime(clock, startsAt)}`}
        </Words>
      </div>
      {status === "cancelled" && <Badge>{t("statuses.cancelled")}</Badge>}
    </li>
  );
}
