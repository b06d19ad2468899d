import { AlarmClock, CalendarClock, FileSearch, Flag, MessagesSquare, UserRoundPlus } from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CalendarDay, DayOf, Instant } from "~/components/time";
import type { ProceedingSummary } from "~/features/proceedings/views.server";
import type { getToday } from "../get-today.server";
import { TodayList, type TodayRow } from "./today-list";

function describeDue(
  { id, contact, name }: ProceedingSummary,
  what: { name: string; dueOn: string | null } | null,
): TodayRow {
  return {
    to: `/admin/proceedings/${id}/steps`,
    title: contact.name,
    detail: [what?.name, name].filter(Boolean).join(" · "),
    aside: what?.dueOn && <CalendarDay day={what.dueOn} />,
  };
}

const describeStep = (proceeding: ProceedingSummary): TodayRow =>
  describeDue(proceeding, proceeding.currentStep);

export function TodayLists({ today }: { today: ResultOf<typeof getToday> }) {
  const { t } = useTranslation("today");
  const texts = (name: "chats" | "documents" | "late" | "week" | "deadlines" | "leads") => ({
    title: t(`${name}.title`),
    empty: t(`${name}.empty`),
  });

  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      <TodayList
        {...texts("chats")}
        icon={MessagesSquare}
        to="/admin/chat?show=waiting"
        page={today.chats}
        describe={({ id, contact, messages: [latest], waitingSince }) => ({
          to: `/admin/chat/${id}`,
          title: contact.name,
          detail: latest?.body || (latest?.attachment?.name ?? ""),
          aside: waitingSince && <Instant at={waitingSince} />,
        })}
      />
      <TodayList
        {...texts("documents")}
        icon={FileSearch}
        to="/admin/documents"
        page={today.documents}
        describe={({ id, name, about, changedAt }) => ({
          to: `/admin/documents/${id}`,
          title: about.name,
          detail: name,
          aside: <Instant at={changedAt} />,
        })}
      />
      <TodayList
        {...texts("late")}
        icon={AlarmClock}
        to="/admin/proceedings?due=late"
        page={today.late}
        isUrgent
        describe={describeStep}
      />
      <TodayList
        {...texts("week")}
        icon={CalendarClock}
        to="/admin/proceedings?due=week"
        page={today.week}
        describe={describeStep}
      />
      <TodayList
        {...texts("deadlines")}
        icon={Flag}
        to="/admin/proceedings?due=deadline"
        page={today.deadlines}
        isUrgent
        describe={(proceeding) => describeDue(proceeding, proceeding.nextDeadline)}
      />
      <TodayList
        {...texts("leads")}
        icon={UserRoundPlus}
        to="/admin/customers?type=lead&show=recent&sort=createdAt,desc"
        page={today.leads}
        describe={({ id, name, displayPhone, email, createdAt }) => ({
          to: `/admin/customers/${id}`,
          title: name,
          detail: displayPhone ?? email ?? "",
          aside: <DayOf at={createdAt} />,
        })}
      />
    </div>
  );
}
