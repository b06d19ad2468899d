import type { Actor } from "~/access/actor";
import { saveDocumentType } from "~/features/documents/types.server";
import { starterTypes } from "~/features/starters/document-types";
import { loadStarterTemplates } from "~/features/starters/load-templates.server";
import { drawCard } from "./specimens";
import type { Stage } from "./stage";

/** Describes the firm's documents and services, and answers the templates' ids. */
export async function buildCatalogue(stage: Stage, admin: Actor): Promise<string[]> {
  const sample = await drawCard(stage.services.files, "Pasaporte", "Nombre de ejemplo");
  await saveDocumentType(stage.as(admin), { ...starterTypes.passport, reusable: true, sample });

  const { templateIds } = await loadStarterTemplates(stage.as(admin), {
    cases: ["study", "residence", "visit"],
    language: "es",
  });
  return templateIds;
}
