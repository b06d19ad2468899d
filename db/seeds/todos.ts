import { v7 as newId } from "uuid";
import { todos, todoTags } from "~db/schema/todos";
import type { Actor } from "~/access/actor";
import { daysFrom } from "~/platform/days";
import { addLabels } from "./labels";
import type { Stage } from "./stage";

type Sample = Partial<typeof todos.$inferInsert> & {
  title: string;
  tag?: string;
  dueInDays?: number;
  steps?: string[];
};

export async function listThingsToDo(stage: Stage, admin: Actor, colleague: Actor): Promise<void> {
  const samples: Sample[] = [
    { type: "section", title: "Esta semana" },
    { title: "Firmar la nómina", priority: 2, tag: "Finanzas", dueInDays: 1 },
    {
      title: "Responderle al arrendador",
      notes: "Propone subir el canon desde marzo.",
      tag: "Oficina",
      dueInDays: -2,
    },
    {
      title: "Preparar la charla sobre permisos de estudio",
      tag: "Mercadeo",
      dueInDays: 4,
      steps: ["Hacer el guion", "Actualizar las cifras", "Ensayar"],
    },
    { title: "Revisar la plantilla de carta laboral", assignedTo: colleague.userId, dueInDays: 3 },
    { title: "Pagar el internet", completed: true, tag: "Finanzas" },
    { type: "section", title: "Este mes" },
    {
      title: "Entrevistar candidatos a asesor",
      priority: 2,
      tag: "Equipo",
      dueInDays: 15,
      steps: ["Publicar la oferta", "Elegir cinco hojas de vida", "Agendar las entrevistas"],
    },
    { title: "Renovar la matrícula mercantil", tag: "Finanzas", dueInDays: 25 },
    {
      title: "Grabar dos testimonios de clientes",
      tag: "Mercadeo",
      notes: "Pedir antes la autorización por escrito.",
    },
    { type: "section", title: "Algún día" },
    { title: "Cambiar las sillas de la sala de espera", priority: 0, tag: "Oficina" },
    { title: "Retomar las clases de francés", priority: 0 },
  ];
  const { db, now } = stage.services;
  const ownerId = admin.userId;
  const link = await addLabels(stage, admin, "todos", ["Finanzas", "Oficina", "Mercadeo", "Equipo"]);
  const rows = samples.map(({ dueInDays, steps = [], ...sample }, order) => ({
    id: newId(),
    ownerId,
    type: "task" as const,
    order,
    createdAt: now(),
    dueDate: dueInDays ? daysFrom(now(), dueInDays) : null,
    subTasks: steps.map((title, place) => ({ id: newId(), title, completed: place === 0 })),
    ...sample,
  }));
  await db.insert(todos).values(rows);
  await db.insert(todoTags).values(rows.flatMap(({ id, tag }) => link(id, [tag])));
}
