import type { QuestionType } from "~db/vocabulary";

/** Its label is in Spanish, English and French. The settings are those of `updateQuestion`. */
export type SeededQuestion = [code: string, type: QuestionType, labels: string, settings?: object];

export interface SeededModule {
  names: string;
  descriptions: string;
  settings: { audience: "staff" | "customer"; isRepeating?: boolean; isForFamily?: boolean };
  questions: SeededQuestion[];
  /** The codes of the two dates between which gaps are looked for. */
  dates?: [start: string, end: string];
}

const past = { when: "past" };
const optional = { isRequired: false };
const ongoing = {
  ...optional,
  helps: {
    es: "Déjelo en blanco si continúa hoy.",
    en: "Leave it blank if it still goes on.",
    fr: "Laissez vide si c’est toujours le cas.",
  },
};

export const seededModules = {
  passport: {
    names: "Pasaporte | Passport | Passeport",
    descriptions:
      "Copie los datos tal como aparecen en la página de la foto. | Copy the details as they appear on the photo page. | Recopiez les données telles qu’elles figurent sur la page de la photo.",
    settings: { audience: "customer", isForFamily: true },
    questions: [
      ["passport_number", "text", "Número de pasaporte | Passport number | Numéro de passeport"],
      ["passport_country", "one_of", "País que lo expidió | Issuing country | Pays de délivrance"],
      [
        "passport_expires",
        "date",
        "Vencimiento del pasaporte | Passport’s expiry date | Expiration du passeport",
      ],
      ["passport_scan", "file", "Página de la foto | Photo page | Page de la photo", optional],
    ],
  },
  jobs: {
    names: "Historia laboral | Employment history | Parcours professionnel",
    descriptions:
      "Sus últimos diez años, incluidos los periodos de estudio o sin empleo. | Your last ten years, including times of study or without work. | Vos dix dernières années, y compris les périodes d’études ou sans emploi.",
    settings: { audience: "customer", isRepeating: true },
    questions: [
      ["job_title", "text", "Cargo o actividad | Job or activity | Poste ou activité"],
      [
        "job_employer",
        "text",
        "Empresa o institución | Employer or institution | Employeur ou établissement",
        optional,
      ],
      ["job_start", "date", "Inicio del empleo | Start of the job | Début de l’emploi", past],
      ["job_end", "date", "Fin del empleo | End of the job | Fin de l’emploi", ongoing],
      [
        "job_salary",
        "money",
        "Salario mensual | Monthly salary | Salaire mensuel",
        { ...optional, minimum: 0 },
      ],
    ],
    dates: ["job_start", "job_end"],
  },
  trips: {
    names: "Viajes | Trips | Voyages",
    descriptions:
      "Cada salida del país en los últimos diez años. | Each trip abroad in the last ten years. | Chaque voyage à l’étranger des dix dernières années.",
    settings: { audience: "customer", isRepeating: true, isForFamily: true },
    questions: [
      ["trip_country", "one_of", "País visitado | Country visited | Pays visité"],
      ["trip_purpose", "text", "Motivo del viaje | Purpose of the trip | Motif du voyage"],
      ["trip_start", "date", "Fecha de salida | Day of departure | Date de départ", past],
      ["trip_days", "number", "Días de viaje | Days away | Jours de voyage", { minimum: 1, isWhole: true }],
    ],
  },
  addresses: {
    names: "Direcciones | Addresses | Adresses",
    descriptions:
      "Dónde ha vivido en los últimos diez años. | Where you have lived in the last ten years. | Vos lieux de résidence des dix dernières années.",
    settings: { audience: "customer", isRepeating: true, isForFamily: true },
    questions: [
      ["home_street", "text", "Dirección de la vivienda | Street address | Adresse du logement"],
      ["home_city", "text", "Ciudad de la vivienda | Town or city | Ville du logement"],
      ["home_start", "date", "Vivió allí desde | Lived there from | Date d’emménagement", past],
      ["home_end", "date", "Vivió allí hasta | Lived there until | Date de déménagement", ongoing],
    ],
    dates: ["home_start", "home_end"],
  },
  review: {
    names: "Revisión interna | Internal review | Examen interne",
    descriptions:
      "Lo que el asesor verifica antes de radicar. | What the adviser checks before filing. | Ce que le conseiller vérifie avant le dépôt.",
    settings: { audience: "staff" },
    questions: [
      [
        "review_identity",
        "yes_no",
        "¿Se verificó la identidad? | Was identity verified? | L’identité a-t-elle été vérifiée ?",
      ],
      ["review_risks", "long_text", "Riesgos del caso | Risks of the case | Risques du dossier", optional],
    ],
  },
} satisfies Record<string, SeededModule>;
