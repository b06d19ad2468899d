import { useLoaderData } from "@remix-run/react";
import { useTranslation } from "react-i18next";
import { PageHeader } from "~/components/page-header";
import { getBookingRules, saveBookingRules, stopBookings } from "~/features/calendar/booking-rules.server";
import { BookingSection } from "~/features/calendar/components/booking-section";
import { FeedSection } from "~/features/calendar/components/feed-section";
import { createFeedLink, getFeedLink, revokeFeedLink } from "~/features/calendar/feed-link.server";
import { intent, submitForm } from "~/http/form.server";
import { ifAllowed, loadPage } from "~/http/page.server";
import { useCan, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "calendar", i18n: ["calendar", "meetings", "firm"] };

export const loader = loadPage("staff", { feed: getFeedLink, booking: ifAllowed(getBookingRules) });

export const action = submitForm("staff", {
  createFeed: intent(createFeedLink, { showWhen: () => true }),
  revokeFeed: intent(revokeFeedLink, { notice: "common.saved" }),
  saveBooking: intent(saveBookingRules, { notice: "common.saved" }),
  stopBooking: intent(stopBookings, { notice: "common.saved" }),
});

export default function OwnCalendar() {
  const { t } = useTranslation();
  const { feed, booking } = useLoaderData<typeof loader>();
  const back = useCan()("meetings:list") ? { to: "/admin/meetings", label: t("titles.meetings") } : undefined;
  return (
    <div className="grid max-w-3xl grid-cols-1 gap-4">
      <PageHeader title={t("titles.calendar")} back={back} />
      <FeedSection {...feed} />
      {booking && <BookingSection {...booking} />}
    </div>
  );
}
