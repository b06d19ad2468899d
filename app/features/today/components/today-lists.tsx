import {
  AlarmClock,
  CalendarClock,
  CalendarDays,
  FileClock,
  FileSearch,
  Flag,
  MessagesSquare,
  SquareCheck,
  UserRoundPlus,
} from "lucide-react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { CalendarDay, DayOf, Instant } from "~/components/time";
import { useChatWords } from "~/features/chats/components/use-chat-words";
import { Words } from "~/features/meetings/components/words";
import { wordTime } from "~/features/meetings/wording";
import type { ProceedingSummary } from "~/features/proceedings/views.server";
import { useRootData } from "~/shell/root-data";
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
  const { formats } = useRootData();
  const wordChat = useChatWords();
  const texts = (name: Exclude<keyof typeof today, "dayInWords" | "firstSteps">) => ({
    title: t(`${name}.title`),
    empty: t(`${name}.empty`),
  });

  return (
    <div className="grid grid-cols-1 gap-4 sm:grid-cols-2 lg:grid-cols-3">
      <TodayList
        {...texts("meetings")}
        icon={CalendarDays}
        to="/admin/meetings?layout=agenda&show=today"
        page={today.meetings}
        describe={({ id, title, contact, host, startsAt }) => ({
          to: `/admin/meetings/${id}`,
          title: contact?.name ?? title,
          detail: [contact && title, host.name].filter(Boolean).join(" · "),
          aside: <Words>{wordTime(formats, startsAt)}</Words>,
        })}
      />
      <TodayList
        {...texts("tasks")}
        icon={SquareCheck}
        to="/admin/tasks?due=today"
        page={today.tasks}
        isUrgent={today.tasks?.content.some(({ isLate }) => isLate)}
        describe={({ id, title, contact, dueOn, isLate }) => ({
          to: `/admin/tasks/${id}`,
          title,
          detail: contact?.name ?? "",
          aside: dueOn && (
            <span className={isLate ? "font-medium text-destructive" : undefined}>
              <CalendarDay day={dueOn} />
            </span>
          ),
        })}
      />
      <TodayList
        {...texts("chats")}
        icon={MessagesSquare}
        to="/admin/chat?show=waiting"
        page={today.chats}
        describe={(chat) => ({
          to: `/admin/chat/${chat.id}`,
          title: wordChat(chat).title,
          detail: wordChat(chat).preview,
          aside: chat.waitingSince && <Instant at={chat.waitingSince} />,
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
        {...texts("expiries")}
        icon={FileClock}
        to="/admin/documents/expiring"
        page={today.expiries}
        isUrgent
        describe={({ id, name, about, expiresOn }) => ({
          to: `/admin/documents/${id}`,
          title: about.name,
          detail: name,
          aside: <CalendarDay day={expiresOn} />,
        })}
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
