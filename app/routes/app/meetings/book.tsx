import { useLoaderData } from "@remix-run/react";
import { CalendarX } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { TextareaField } from "~/components/form/fields";
import { Form, SubmitButton } from "~/components/form/form";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { Tab, Tabs } from "~/components/ui/tabs";
import { bookSlot, moveBooking } from "~/features/meetings/booking/book.server";
import { getOffer } from "~/features/meetings/booking/offer.server";
import { chooseOwnZone, listZoneChoices } from "~/features/meetings/booking/own-meetings.server";
import { useLengthWords } from "~/features/meetings/components/minutes";
import { OwnZone } from "~/features/meetings/components/portal/own-zone";
import { DayPicker, SlotField } from "~/features/meetings/components/portal/slot-picker";
import { Words } from "~/features/meetings/components/words";
import { wordDate, wordTime } from "~/features/meetings/wording";
import { intent, submitForm } from "~/http/form.server";
import { loadPage, whenShown } from "~/http/page.server";
import { useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "appointments", i18n: ["meetings"] };

export const loader = loadPage("portal", {
  offer: getOffer,
  zones: whenShown("dialog", "zone", listZoneChoices),
});

const goTo = () => "/app/meetings";

export const action = submitForm("portal", {
  book: intent(bookSlot, { notice: "meetings.booked", goTo }),
  move: intent(moveBooking, { notice: "meetings.bookingMoved", goTo }),
  chooseZone: intent(chooseOwnZone),
});

export default function Book() {
  const { t } = useTranslation(["meetings", "common"]);
  const wordLength = useLengthWords();
  const { offer, zones } = useLoaderData<typeof loader>();
  const { timeZone, moved, hosts, host, days, day, slots } = offer;
  const clock = { locale: useRootData().formats.locale, timeZone };
  const terms = host && [
    t("own.with", { name: host.name }),
    wordLength(host.minutes),
    host.isByVideo && t("booking.byVideo"),
    host.place,
  ];

  return (
    <>
      <PageHeader
        title={t(moved ? "own.move" : "booking.open")}
        back={{ to: "/app/meetings", label: t("common:titles.appointments") }}
        lead={terms && <p className="text-sm">{terms.filter(Boolean).join(" · ")}</p>}
      />
      {moved && (
        <Words className="rounded-lg bg-muted p-3 text-sm">
          {t("booking.now", {
            when: `${wordDate(clock, moved.startsAt)}, ${wordTime(clock, moved.startsAt)}`,
          })}
        </Words>
      )}
      {hosts.length > 1 && (
        <Tabs label={t("booking.hosts")}>
          {hosts.map(({ id, name }) => (
            <Tab key={id} to={`?hostId=${id}`} isCurrent={id === host?.id}>
              {name}
            </Tab>
          ))}
        </Tabs>
      )}
      {slots[0] && <OwnZone timeZone={timeZone} at={slots[0]} choices={zones} />}
      {host && day ? (
        <Card className="grid grid-cols-1 gap-4 p-4 pt-2">
          <DayPicker days={days} chosen={day} />
          <Form
            startsAtTop
            intent={moved ? "move" : "book"}
            about={moved ? { meetingId: moved.id } : { hostId: host.id }}
          >
            <SlotField day={day} slots={slots} clock={clock} />
            {!moved && <TextareaField name="agenda" label={t("booking.agenda")} rows={2} />}
            <SubmitButton size="lg">{t(moved ? "booking.confirmMove" : "booking.confirm")}</SubmitButton>
          </Form>
        </Card>
      ) : (
        <Card>
          <EmptyState icon={CalendarX} title={t("booking.none")} help={t("own.askHelp")}>
            <ButtonLink to="/app/chat">{t("own.write")}</ButtonLink>
          </EmptyState>
        </Card>
      )}
    </>
  );
}
