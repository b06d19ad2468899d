import { and, eq, ne } from "drizzle-orm";
import { contacts } from "~db/schema/contacts";
import { documents } from "~db/schema/documents";
import { proceedings, steps } from "~db/schema/proceedings";
import type { Actor } from "~/access/actor";
import { visitAsSystem } from "~/access/operation.server";
import { saveBookingRules } from "~/features/calendar/booking-rules.server";
import { selectExpiries } from "~/features/documents/expiry.server";
import { approveDocument } from "~/features/documents/review-document.server";
import { findHolidays } from "~/features/firm/business-days.server";
import { recordOutcome } from "~/features/meetings/close-meeting.server";
import { scheduleMeeting } from "~/features/meetings/save-meeting.server";
import { checkDueDays } from "~/features/reminders/remind.server";
import { completeTask } from "~/features/tasks/finish-task.server";
import { createTask } from "~/features/tasks/save-task.server";
import { addDays, dayIn, type Day } from "~/platform/days";
import { listDays, weekdayOf } from "~/platform/weeks";
import type { Stage } from "./stage";

const taskTitles = [
  "Pedir la traducción oficial del diploma",
  "Revisar los extractos bancarios",
  "Confirmar la cita de biometría",
  "Redactar la carta de explicación",
  "Llamar para resolver dudas del formulario",
  "Verificar la vigencia del examen de idioma",
  "Enviar el resumen de la asesoría",
  "Consultar el estado de la solicitud",
];
const meetingTitles = [
  "Revisión de documentos",
  "Preparación de la entrevista",
  "Seguimiento del trámite",
  "Asesoría",
];
const meetingTimes = [
  ["08:30", "09:00", "10:00"],
  ["11:00", "11:30", "14:00"],
  ["15:00", "15:30", "16:30"],
];
const office = "Oficina, sala 2";
const videoUrl = "https://meet.example.com/asesoria";

interface Cast {
  admin: Actor;
  advisers: Actor[];
  demoCustomerId: string;
}

/** Tasks and meetings on both sides of today, a few documents about to expire, and advisers who can be booked. */
export async function planWork(stage: Stage, { admin, advisers, demoCustomerId }: Cast): Promise<void> {
  const asAdmin = stage.as(admin);
  const today = dayIn(asAdmin.firm.timeZone, stage.services.now());
  const [first, last] = [addDays(today, -9), addDays(today, 16)];
  const holidays = await findHolidays(asAdmin, first, last);
  // Today has meetings whatever day it is, so that the first page has something to show.
  const days = listDays(first, last).filter(
    (day) => day === today || (weekdayOf(day) < 6 && !holidays.has(day)),
  );

  for (const adviser of advisers) {
    const cases = await listCases(stage, adviser);
    stage.goBack(12);
    const rules = { slotMinutes: 30, noticeHours: 12, horizonDays: 30, followsFirm: true, videoUrl };
    await saveBookingRules(stage.as(adviser), rules);
    const others = cases.filter(({ contactId }) => contactId !== demoCustomerId);
    await planTasks(stage, adviser, others, today);
    const contactIds = others.map(({ contactId }) => contactId);
    await planMeetings(stage, adviser, contactIds, days, today);
    if (cases.some(({ contactId }) => contactId === demoCustomerId)) {
      const day = days.find((each) => each > addDays(today, 2)) ?? last;
      const meeting = {
        title: "Revisión de documentos",
        day,
        time: "13:00",
        minutes: 45,
        reminderMinutes: 60,
      };
      stage.goBack(5);
      await scheduleMeeting(stage.as(adviser), { ...meeting, videoUrl, contactId: demoCustomerId });
    }
  }

  stage.goBack(12);
  const attendeeIds = advisers.map(({ userId }) => userId);
  for (const day of days.filter((each) => weekdayOf(each) === 2 || each === today)) {
    const meeting = { title: "Comité de casos", day, time: "12:00", minutes: 60, place: office };
    await scheduleMeeting(stage.as(admin), { ...meeting, attendeeIds, despiteClash: true });
  }
  await createTask(stage.as(admin), {
    title: "Renovar la póliza de la oficina",
    dueOn: today,
    priority: "high",
  });
  await createTask(stage.as(admin), {
    title: "Actualizar las tarifas del gobierno",
    dueOn: addDays(today, 5),
  });
  await bringExpiriesNear(stage, admin, demoCustomerId, today);
  await checkDueDays(await visitAsSystem(stage.services));
}

function listCases({ services }: Stage, { userId }: Actor) {
  return services.db
    .select({ contactId: steps.contactId, stepId: steps.id })
    .from(steps)
    .innerJoin(contacts, eq(contacts.id, steps.contactId))
    .innerJoin(proceedings, eq(proceedings.id, steps.proceedingId))
    .where(and(eq(contacts.assignedTo, userId), eq(steps.status, "active"), eq(proceedings.status, "open")))
    .orderBy(proceedings.number);
}

async function planTasks(
  stage: Stage,
  adviser: Actor,
  cases: { stepId: string }[],
  today: Day,
): Promise<void> {
  for (const [index, daysAway] of [-6, -4, -2, 0, 0, 1, 3, 6, 12].entries()) {
    const { id: taskId } = await createTask(stage.as(adviser), {
      title: taskTitles[index] ?? stage.pick(taskTitles),
      stepId: stage.pick(cases).stepId,
      dueOn: addDays(today, daysAway),
      priority: stage.pick(["normal", "normal", "normal", "high", "urgent", "low"] as const),
    });
    if (daysAway < -2) await completeTask(stage.as(adviser), { taskId });
  }
}

async function planMeetings(stage: Stage, adviser: Actor, contactIds: string[], days: Day[], today: Day) {
  for (const day of days) {
    for (const times of meetingTimes.filter(() => stage.chance(day === today ? 70 : 35))) {
      stage.goBack(12);
      const isAbroad = stage.chance(30);
      const { id: meetingId } = await scheduleMeeting(stage.as(adviser), {
        title: stage.pick(meetingTitles),
        contactId: stage.pick(contactIds),
        day,
        time: stage.pick(times),
        minutes: stage.pick([30, 45, 60]),
        ...(isAbroad ? { videoUrl, contactTimeZone: "America/Toronto" } : { place: office }),
      });
      if (day >= addDays(today, -1)) continue;
      const outcome = stage.chance(85) ? "held" : "no_show";
      await recordOutcome(
        { ...stage.as(adviser), now: () => new Date(`${day}T23:00Z`) },
        { meetingId, outcome },
      );
    }
  }
}

async function bringExpiriesNear(
  stage: Stage,
  admin: Actor,
  demoCustomerId: string,
  today: Day,
): Promise<void> {
  const watched = await selectExpiries(stage.services.db, ne(documents.contactId, demoCustomerId)).limit(4);
  stage.goBack(4);
  for (const [index, { document }] of watched.entries())
    await approveDocument(stage.as(admin), {
      documentId: document.id,
      expiresOn: addDays(today, 5 + index * 11),
    });
}
