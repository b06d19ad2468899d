import { useSearchParams } from "@remix-run/react";
import { CalendarCog, CalendarDays, Plus } from "lucide-react";
import { useTranslation } from "react-i18next";
import { EmptyState } from "~/components/empty-state";
import { ExportMenu } from "~/components/list/export-menu";
import { Filters, SearchFilter, SelectFilter } from "~/components/list/filters";
import { Results } from "~/components/list/results";
import { PageHeader } from "~/components/page-header";
import { ButtonLink } from "~/components/ui/button";
import { Card } from "~/components/ui/card";
import { optionsOf, type Option } from "~/components/ui/input";
import { Tab, Tabs } from "~/components/ui/tabs";
import { useSearchLink } from "~/components/use-search-link";
import { PeriodBar } from "~/features/meetings/components/calendar-parts";
import { MeetingsByDay } from "~/features/meetings/components/meeting-row";
import { MonthGrid } from "~/features/meetings/components/month-grid";
import { WeekGrid } from "~/features/meetings/components/week-grid";
import { Words } from "~/features/meetings/components/words";
import { getCalendar } from "~/features/meetings/get-calendar.server";
import { listMeetings } from "~/features/meetings/list-meetings.server";
import { wordZone } from "~/features/meetings/wording";
import { useLiveArrivals } from "~/features/notifications/components/use-live-news";
import { listStaff } from "~/features/users/staff.server";
import { loadPage } from "~/http/page.server";
import { useLiveFiles } from "~/live/use-live";
import { useLiveData } from "~/live/use-live-data";
import { useCan, useRootData, type Handle } from "~/shell/root-data";

export const handle: Handle = { title: "meetings", i18n: ["meetings", "exports"] };

export const loader = loadPage("staff", {
  agenda: async (visit, input) => (input.layout === "agenda" ? listMeetings(visit, input) : null),
  calendar: async (visit, input) => (input.layout === "agenda" ? null : getCalendar(visit, input)),
  staff: listStaff,
});

const ofAgendaAlone = {
  q: null,
  show: null,
  contactId: null,
  from: null,
  until: null,
  page: null,
  after: null,
  before: null,
};

export default function Meetings() {
  const { t } = useTranslation(["meetings", "common"]);
  const can = useCan();
  const { formats } = useRootData();
  const linkTo = useSearchLink();
  const page = useLiveData<typeof loader>();
  const { agenda, calendar, staff } = page.data;
  const day = useSearchParams()[0].get("day");
  useLiveFiles(page, { agenda: ["meetings"], calendar: ["meetings"] });
  useLiveArrivals(page, { agenda: ["meetings"], calendar: ["meetings"] });

  return (
    <>
      <PageHeader title={t("common:titles.meetings")}>
        {agenda && <ExportMenu list="meetings" />}
        <ButtonLink to="/admin/calendar" variant="outline">
          <CalendarCog />
          <span className="max-sm:sr-only">{t("common:titles.calendar")}</span>
        </ButtonLink>
        {can("meetings:update") && (
          <ButtonLink to={day && calendar ? `new?day=${calendar.chosen}` : "new"}>
            <Plus />
            <span className="max-sm:sr-only">{t("new")}</span>
          </ButtonLink>
        )}
      </PageHeader>
      <div className="relative">
        <Tabs label={t("common:titles.meetings")}>
          {(["agenda", "week", "month"] as const).map((layout) => (
            <Tab
              key={layout}
              to={linkTo({ ...ofAgendaAlone, layout })}
              isCurrent={layout === (calendar?.layout ?? "agenda")}
            >
              {t(`layouts.${layout}`)}
            </Tab>
          ))}
        </Tabs>
        {calendar && (
          <Filters
            keeps={["layout", "day"]}
            className="right-0 bottom-1 flex gap-2 not-noscript:absolute not-noscript:w-32 sm:not-noscript:w-52 noscript:mt-3"
          >
            <AttendeeFilter staff={staff} />
          </Filters>
        )}
      </div>

      {calendar && (
        <>
          <PeriodBar calendar={calendar} />
          {calendar.layout === "week" ? <WeekGrid calendar={calendar} /> : <MonthGrid calendar={calendar} />}
          <Words className="text-xs text-muted-foreground">
            {t("zone.shown", { zone: wordZone(formats, `${calendar.chosen}T12:00Z`) })}
          </Words>
        </>
      )}

      {agenda && (
        <>
          <Filters keeps={["layout", "size", "contactId"]}>
            <SearchFilter label={t("search")} />
            <SelectFilter
              name="show"
              label={t("shown.label")}
              blank={t("shown.coming")}
              options={optionsOf(["today", "unrecorded", "past", "cancelled"], (show) => t(`shown.${show}`))}
            />
            <AttendeeFilter staff={staff} />
          </Filters>
          <Card className="overflow-hidden">
            <Results
              page={agenda}
              empty={<EmptyState icon={CalendarDays} title={t("empty")} help={t("emptyHelp")} />}
            >
              <MeetingsByDay meetings={agenda.content} />
            </Results>
          </Card>
        </>
      )}
    </>
  );
}

function AttendeeFilter({ staff }: { staff: Option[] }) {
  const { t } = useTranslation("meetings");
  return (
    <SelectFilter
      name="attendee"
      label={t("whose.label")}
      blank={t("whose.everyone")}
      options={[{ id: "me", name: t("whose.mine") }, ...staff]}
    />
  );
}
