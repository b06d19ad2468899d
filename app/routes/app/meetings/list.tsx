import { CalendarDays, CalendarPlus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { cancelBooking } from "~/features/meetings/booking/book.server";
import {
  chooseOwnZone,
  listOwnMeetings,
  listZoneChoices,
} from "~/features/meetings/booking/own-meetings.server";
import { ComingMeeting, EarlierMeeting } from "~/features/meetings/components/portal/own-meeting";
import { OwnZone } from "~/features/meetings/components/portal/own-zone";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "appointments", i18n: ["meetings"] };

export const loader = loadPage("portal", {
  own: listOwnMeetings,
  zones: whenShown("dialog", "zone", listZoneChoices),
});

export const action = submitForm("portal", {
  cancel: intent(cancelBooking, { notice: "meetings.bookingCancelled" }),
  chooseZone: intent(chooseOwnZone),
});

export default function OwnMeetings() {
  const { t } = useTranslation(["meetings", "common"]);
  const page = useLiveData<typeof loader>();
  const { own, zones } = page.data;
  const { meetings, timeZone, booking } = own;
  const clock = { locale: useRootData().formats.locale, timeZone };
  const coming = meetings.filter(({ status }) => status === "coming" || status === "under_way").reverse();
  const earlier = meetings.filter((meeting) => !coming.includes(meeting));
  const [nearest] = [...coming, ...earlier];
  useLiveFiles(page, { own: ["meetings"] });

  const book = (
    <ButtonLink to="book" variant={coming.length > 0 ? "outline" : "default"} size="lg">
      <CalendarPlus />
      {t("booking.open")}
    </ButtonLink>
  );

  return (
    <>
      <PageHeader title={t("common:titles.appointments")} />
      {nearest && <OwnZone timeZone={timeZone} at={nearest.startsAt} choices={zones} />}
      {coming.map((meeting) => (
        <ComingMeeting key={meeting.id} meeting={meeting} clock={clock} />
      ))}
      {coming.length === 0 && (
        <Card>
          <EmptyState
            icon={CalendarDays}
            title={t("own.empty")}
            help={t(booking === "open" ? "own.emptyHelp" : "own.askHelp")}
          >
            {booking === "open" ? book : <ButtonLink to="/app/chat">{t("own.write")}</ButtonLink>}
          </EmptyState>
        </Card>
      )}
      {coming.length > 0 && booking === "open" && book}
      {booking === "atLimit" && <p className="px-1 text-sm text-muted-foreground">{t("own.atLimit")}</p>}
      {earlier.length > 0 && (
        <Card>
          <CardHeader title={t("own.earlier")} />
          <ul className="divide-y">
            {earlier.map((meeting) => (
              <EarlierMeeting key={meeting.id} meeting={meeting} clock={clock} />
            ))}
          </ul>
        </Card>
      )}
    </>
  );
}
