import { boardMembers } from "~db/schema/scrumboard";
import type { Actor } from "~/access/actor";
import { daysFrom } from "~/platform/days";
import { createBoard } from "~/workspace/scrumboard/boards.server";
import { createCard } from "~/workspace/scrumboard/cards.server";
import { labels } from "~/workspace/scrumboard/labels.server";
import { createList } from "~/workspace/scrumboard/lists.server";
import type { Stage } from "./stage";

type Card = [title: string, label?: string, dueInDays?: number];

const samples: { title: string; description: string; icon: string; lists: Record<string, Card[]> }[] = [
  {
    title: "Abrir la sede de Medellín",
    description: "Lo que falta para atender allá a mitad de año.",
    icon: "heroicons_outline:building-library",
    lists: {
      Ideas: [["Alianza con una escuela de idiomas"]],
      "En curso": [["Visitar tres locales en El Poblado", "Local", 20]],
      Hecho: [["Estimar la demanda"]],
    },
  },
  {
    title: "Feria de estudios en Canadá",
    description: "El estand, las charlas y el seguimiento a los asistentes.",
    icon: "heroicons_outline:academic-cap",
    lists: {
      "Por hacer": [
        ["Imprimir los volantes", "Logística", 8],
        ["Armar la campaña de seguimiento", "Mercadeo", 18],
        ["Definir los turnos del estand", "Logística"],
      ],
      "En curso": [
        ["Preparar la charla de permisos de estudio", "Contenido", 4],
        ["Confirmar a las dos escuelas invitadas", "Contenido", -1],
      ],
      "En revisión": [["Diseño del pendón", "Mercadeo"]],
      Hecho: [["Reservar el estand", "Logística"], ["Aprobar el presupuesto"]],
    },
  },
];

export async function planBoards(stage: Stage, admin: Actor, colleagues: Actor[]): Promise<void> {
  for (const [place, { lists, ...fields }] of samples.entries()) {
    stage.goBack(6 - place * 5);
    const context = stage.as(admin);
    const { id: boardId } = await createBoard(context, fields);
    await context.db
      .insert(boardMembers)
      .values(colleagues.slice(0, place + 1).map(({ userId }) => ({ boardId, userId })));
    const labelIds = new Map<string | undefined, string>();
    for (const [title, cards] of Object.entries(lists)) {
      const { id: listId } = await createList(context, { boardId, title });
      for (const [title, label, dueInDays] of cards) {
        if (label && !labelIds.has(label))
          labelIds.set(label, (await labels.add(context, { boardId, title: label })).id);
        const dueDate = dueInDays ? daysFrom(stage.services.now(), dueInDays).toISOString() : null;
        await createCard(context, { listId, title, labels: labelIds.get(label), dueDate });
      }
    }
  }
}
