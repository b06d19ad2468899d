import type { Actor } from "~/access/actor";
import { daysFrom } from "~/platform/days";
import { startNote } from "~/workspace/notes/change-note.server";
import { labels } from "~/workspace/notes/records.server";
import { drawCard } from "./specimens";
import type { Stage } from "./stage";

const labelTitles = ["Family", "Work", "Tasks", "Priority", "Personal", "Friends"] as const;

interface Sample {
  title?: string;
  content?: string;
  /** A line that starts with `x ` is ticked. */
  lines?: string[];
  labels: (typeof labelTitles)[number][];
  remindInDays?: number;
  picture?: string;
  archived?: true;
}

const samples: Sample[] = [
  {
    title: "Feria de estudios",
    content: "El estand quedó pagado. Guardar la factura para contabilidad.",
    labels: ["Work"],
    archived: true,
  },
  {
    title: "Mudanza de la oficina",
    lines: ["x Cotizar el trasteo", "x Avisar a los clientes", "x Cambiar la dirección en el RUT"],
    labels: ["Work", "Tasks"],
    archived: true,
  },
  { content: "Devolverle a Paula el libro de cocina.", labels: ["Friends"], archived: true },
  {
    title: "Libros por leer",
    content: "El olvido que seremos\nDelirio\nLos ejércitos",
    labels: ["Personal"],
  },
  {
    title: "Ideas para el boletín",
    content:
      "Cómo demostrar fondos sin mover la plata a última hora.\n\nTres errores en las cartas laborales.\n\nEl primer invierno, contado por una clienta.",
    labels: ["Work"],
  },
  {
    title: "Vacaciones",
    content: "Mirar fincas cerca de Barichara para Semana Santa. Que reciban perros.",
    labels: ["Family", "Personal"],
  },
  { content: "La traductora oficial no recibe trabajos los viernes.", labels: ["Work"] },
  { title: "Escarapela para el congreso", picture: "Congreso de migración", labels: ["Work"] },
  { title: "Mercado", lines: ["x Café", "Arepas", "Aguacates", "x Panela"], labels: ["Family", "Tasks"] },
  {
    title: "Almuerzo con los del colegio",
    content: "Reservar para ocho. Andrés es vegetariano.",
    labels: ["Friends"],
    remindInDays: 9,
  },
  {
    title: "Inducción de un asesor nuevo",
    lines: [
      "x Crear su usuario",
      "x Asignarle un grupo",
      "Acompañar dos asesorías",
      "Revisar juntos un expediente cerrado",
    ],
    labels: ["Work", "Tasks"],
  },
  { content: "Pedir la cita con el odontólogo.", labels: ["Personal"], remindInDays: 2 },
  {
    title: "Cumpleaños de mamá",
    lines: ["x Encargar la torta", "Invitar a las tías", "Comprar las flores"],
    labels: ["Family", "Priority"],
    remindInDays: 12,
  },
  {
    title: "Frase para la sala de espera",
    content: "«Ningún trámite es tan largo como el que no se empieza».",
    labels: [],
  },
  {
    title: "Renovar la póliza",
    content: "Pedir dos cotizaciones más antes de firmar con la aseguradora de siempre.",
    labels: ["Work", "Priority"],
    remindInDays: 5,
  },
  {
    title: "Comité del viernes",
    lines: ["x Pasos atrasados", "Cuotas vencidas", "Costo por contrato de cada campaña"],
    labels: ["Work", "Priority"],
    remindInDays: 3,
  },
];

export async function writeNotes(stage: Stage, admin: Actor): Promise<void> {
  const labelIds = new Map<string, string>();
  // They are listed newest first.
  for (const title of labelTitles.toReversed())
    labelIds.set(title, (await labels.add(stage.as(admin), { title })).id);

  for (const [place, { lines, labels: titles, remindInDays, picture, ...texts }] of samples.entries()) {
    stage.goBack((samples.length - place) * 3);
    const image = picture && (await drawCard(stage.services.files, picture, "Carolina Restrepo"));
    await startNote(stage.as(admin), () => ({
      ...texts,
      image,
      tasks: lines?.map((line) => ({ content: line.replace(/^x /, ""), completed: line.startsWith("x ") })),
      labels: titles.flatMap((title) => labelIds.get(title) ?? []),
      reminder: remindInDays
        ? new Date(daysFrom(stage.services.now(), remindInDays).setUTCHours(14, 0, 0, 0))
        : null,
    }));
  }
}
