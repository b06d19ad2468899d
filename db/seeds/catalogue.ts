import type { Requirement } from "~db/schema/templates";
import type { Actor } from "~/access/actor";
import { saveDocumentType } from "~/features/documents/types.server";
import { addTemplateDocument, addTemplateStep } from "~/features/templates/edit-steps.server";
import { createTemplate } from "~/features/templates/edit-template.server";
import { drawCard } from "./specimens";
import type { Stage } from "./stage";

const documentTypes = {
  passport: {
    names: { es: "Pasaporte", en: "Passport", fr: "Passeport" },
    instructions: {
      es: "La página de datos, completa y sin reflejos. Deben verse las cuatro esquinas.",
      en: "The data page, whole and without glare. All four corners must show.",
      fr: "La page d’identité, entière et sans reflet. Les quatre coins doivent être visibles.",
    },
  },
  birth: {
    names: { es: "Registro civil de nacimiento", en: "Birth certificate", fr: "Acte de naissance" },
    needsTranslation: true,
    instructions: {
      es: "Copia auténtica de la notaría, por ambas caras.",
      en: "A certified copy from the notary, both sides.",
      fr: "Une copie certifiée par le notaire, recto et verso.",
    },
  },
  diploma: {
    names: { es: "Diploma", en: "Diploma", fr: "Diplôme" },
    instructions: {
      es: "Su título más alto, junto con el acta de grado.",
      en: "Your highest degree, with its graduation record.",
      fr: "Votre diplôme le plus élevé, avec son procès-verbal.",
    },
  },
  employment: {
    names: { es: "Certificado laboral", en: "Employment letter", fr: "Attestation d’emploi" },
    instructions: {
      es: "Con membrete, cargo, funciones, fechas, horas por semana y salario.",
      en: "On letterhead, with the position, duties, dates, weekly hours and salary.",
      fr: "Sur papier à en-tête, avec le poste, les tâches, les dates, les heures et le salaire.",
    },
  },
  police: {
    names: { es: "Antecedentes judiciales", en: "Police certificate", fr: "Certificat de police" },
    instructions: {
      es: "El certificado que expide la Policía Nacional, en PDF.",
      en: "The certificate that the national police issues, as a PDF.",
      fr: "Le certificat délivré par la police nationale, en PDF.",
    },
  },
  funds: {
    names: { es: "Extractos bancarios", en: "Bank statements", fr: "Relevés bancaires" },
    instructions: {
      es: "Los últimos cuatro meses, sin contraseña.",
      en: "The last four months, with no password.",
      fr: "Les quatre derniers mois, sans mot de passe.",
    },
    reusable: false,
  },
  admission: {
    names: { es: "Carta de aceptación", en: "Letter of acceptance", fr: "Lettre d’acceptation" },
    instructions: {
      es: "La carta oficial de la institución, con todas sus páginas.",
      en: "The school’s official letter, with all its pages.",
      fr: "La lettre officielle de l’établissement, avec toutes ses pages.",
    },
    reusable: false,
  },
};

type Asked = [type: keyof typeof documentTypes, forWhom: Requirement["forWhom"], withTranslation?: true];
type Step = [
  name: string,
  whoActs: "firm" | "customer" | "authority",
  dueDays: number,
  ...documents: Asked[],
];

const templates: Record<string, Step[]> = {
  "Permiso de estudios": [
    [
      "Documentos personales",
      "customer",
      14,
      ["passport", "applicants"],
      ["birth", "child"],
      ["admission", "principal"],
      ["funds", "principal"],
    ],
    ["Preparación de la solicitud", "firm", 10, ["diploma", "principal", true]],
    ["Toma de biométricos", "customer", 30],
    ["Decisión", "authority", 60],
  ],
  "Residencia permanente": [
    [
      "Perfil y soportes",
      "customer",
      21,
      ["passport", "applicants"],
      ["diploma", "principal", true],
      ["employment", "principal"],
    ],
    ["Invitación a aplicar", "authority", 90],
    ["Solicitud completa", "firm", 45, ["police", "principal"], ["police", "spouse"], ["funds", "principal"]],
    ["Exámenes médicos", "customer", 30],
    ["Decisión", "authority", 180],
  ],
  "Visa de visitante": [
    ["Documentos de viaje", "customer", 7, ["passport", "applicants"], ["funds", "principal"]],
    ["Radicación", "firm", 5],
    ["Decisión", "authority", 45],
  ],
};

/** Describes the firm's documents and services, and answers the templates' ids. */
export async function buildCatalogue(stage: Stage, admin: Actor): Promise<string[]> {
  const typeIds: Record<string, string> = {};
  for (const [key, type] of Object.entries(documentTypes)) {
    const sample =
      key === "passport" ? await drawCard(stage.services.files, "Pasaporte", "Nombre de ejemplo") : null;
    typeIds[key] = (await saveDocumentType(stage.as(admin), { reusable: true, sample, ...type })).typeId;
  }

  const templateIds: string[] = [];
  for (const [name, steps] of Object.entries(templates)) {
    const { templateId } = await createTemplate(stage.as(admin), { name });
    for (const [stepName, whoActs, dueDays, ...asked] of steps) {
      const { stepId } = await addTemplateStep(stage.as(admin), {
        templateId,
        name: stepName,
        whoActs,
        dueDays,
      });
      for (const [type, forWhom, withTranslation] of asked) {
        await addTemplateDocument(stage.as(admin), {
          templateId,
          stepId,
          typeId: typeIds[type] ?? "",
          forWhom,
          withTranslation,
        });
      }
    }
    templateIds.push(templateId);
  }
  return templateIds;
}
