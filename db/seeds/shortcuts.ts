import type { Actor } from "~/access/actor";
import { addShortcut } from "~/features/shortcuts/shortcuts.server";
import type { Stage } from "./stage";

const links = {
  Proyecto: "/dashboards/project",
  Analítica: "/dashboards/analytics",
  "Mis pendientes": "/apps/tasks",
  Libreta: "/apps/contacts",
  Correo: "/apps/mailbox",
  "Centro de ayuda": "/apps/help-center",
  Novedades: "/docs/changelog",
};

export async function pinShortcuts(stage: Stage, admin: Actor): Promise<void> {
  for (const [label, link] of Object.entries(links)) await addShortcut(stage.as(admin), { label, link });
}
