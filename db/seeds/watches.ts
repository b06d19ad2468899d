import { only } from "~db/client.server";
import { watches, watchFollowers, type SnapshotLine } from "~db/schema/watches";
import type { Actor } from "~/access/actor";
import { writePart } from "~/features/watches/parts";
import { updateWatch } from "~/features/watches/records.server";
import { intervals } from "~/features/watches/schedule";
import { addSnapshot, keepIfChanged } from "~/features/watches/snapshots.server";
import { transact } from "~/platform/transact.server";
import type { Stage } from "./stage";

const timesTable = (first: number, fourth: number, ...more: string[]): SnapshotLine[] =>
  [
    "Trámite ficticio | Tiempo inventado",
    `Visa de ejemplo A | ${first} días`,
    "Visa de ejemplo B | 20 días",
    "Visa de ejemplo C | 30 días",
    `Permiso de ejemplo D | ${fourth} semanas`,
    ...["E", "F", "G", "H", "I", "J"].map((letter) => `Permiso de ejemplo ${letter} | 10 semanas`),
    ...more,
  ].map((text) => ({ text }));

const rounds = (count: number): SnapshotLine[] =>
  Array.from({ length: count }, (_each, index) => count - index).map((round) => ({
    key: `${round}`,
    text: `Ronda ficticia ${round} — Entrada de muestra, con ${round * 100} invitaciones inventadas.`,
    link: `https://example.org/rondas/${round}`,
  }));

const samples = [
  {
    name: "Muestra: tiempos de trámite (datos ficticios)",
    url: "https://example.org/tiempos",
    kind: "page" as const,
    selector: writePart({ kind: "table", ordinal: 1, heading: "Tiempos de ejemplo" }),
    versions: [timesTable(10, 4), timesTable(12, 4), timesTable(15, 6, "Residencia de ejemplo K | 9 meses")],
  },
  {
    name: "Muestra: rondas de invitación (datos ficticios)",
    url: "https://example.org/rondas.xml",
    kind: "feed" as const,
    versions: [rounds(3), rounds(4), rounds(6)],
  },
];

/** They are paused, and their history is written here, so that the demo contacts no site. */
export async function addSampleWatches(stage: Stage, admin: Actor): Promise<void> {
  for (const { versions, ...sample } of samples) {
    const moments = versions.map((lines, index) => {
      stage.goBack((versions.length - index) * 7);
      return { lines, takenAt: stage.as(admin).now() };
    });
    const start = only(moments.slice(0, 1));
    const made = { everyMinutes: intervals.day, createdBy: admin.userId, createdAt: start.takenAt };

    await transact(stage.services.db, async (tx) => {
      const { id: watchId } = only(
        await tx
          .insert(watches)
          .values({ ...sample, ...made })
          .returning(),
      );
      await tx.insert(watchFollowers).values({ watchId, userId: admin.userId });
      await addSnapshot(tx, { watchId, ...start });
      for (const { lines, takenAt } of moments.slice(1)) {
        await keepIfChanged(tx, { watchId, lines, takenAt });
        await updateWatch(tx, watchId, { checkedAt: takenAt, changedAt: takenAt });
      }
    });
  }
}
