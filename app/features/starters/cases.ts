import type { Requirement } from "~db/schema/templates";
import type { parties } from "~db/vocabulary";
import type { StarterType } from "./document-types";

type Asked = [type: StarterType, forWhom: Requirement["forWhom"], withTranslation?: true];
type Step = [names: string, whoActs: (typeof parties)[number], dueDays: number, ...documents: Asked[]];

export const caseKeys = ["study", "work", "visit", "residence", "sponsorship", "citizenship"] as const;

export type CaseKey = (typeof caseKeys)[number];

const personal = "Documentos personales | Personal documents | Documents personnels";
const preparing = "Preparación de la solicitud | Preparing the application | Préparation de la demande";
const filing = "Radicación | Filing | Dépôt de la demande";
const biometrics: Step = ["Toma de biométricos | Biometrics | Données biométriques", "customer", 30];
const medical: Step = ["Exámenes médicos | Medical exams | Examens médicaux", "customer", 30];
const decision = (days: number): Step => ["Decisión | Decision | Décision", "authority", days];

/** Names are written as `inThree` reads them. */
export const starterCases: Record<CaseKey, { names: string; steps: Step[] }> = {
  study: {
    names: "Permiso de estudios | Study permit | Permis d’études",
    steps: [
      [
        personal,
        "customer",
        14,
        ["passport", "applicants"],
        ["birth", "child"],
        ["admission", "principal"],
        ["funds", "principal"],
      ],
      [preparing, "firm", 10, ["diploma", "principal", true]],
      biometrics,
      decision(60),
    ],
  },
  work: {
    names: "Permiso de trabajo | Work permit | Permis de travail",
    steps: [
      [
        personal,
        "customer",
        14,
        ["passport", "applicants"],
        ["birth", "child"],
        ["offer", "principal"],
        ["employment", "principal", true],
      ],
      [preparing, "firm", 10, ["diploma", "principal", true]],
      biometrics,
      decision(90),
    ],
  },
  visit: {
    names: "Visa de visitante | Visitor visa | Visa de visiteur",
    steps: [
      [
        "Documentos de viaje | Travel documents | Documents de voyage",
        "customer",
        7,
        ["passport", "applicants"],
        ["funds", "principal"],
      ],
      [filing, "firm", 5],
      decision(45),
    ],
  },
  residence: {
    names: "Residencia permanente | Permanent residence | Résidence permanente",
    steps: [
      [
        "Perfil y soportes | Profile and evidence | Profil et justificatifs",
        "customer",
        21,
        ["passport", "applicants"],
        ["diploma", "principal", true],
        ["employment", "principal"],
      ],
      ["Invitación a aplicar | Invitation to apply | Invitation à présenter une demande", "authority", 90],
      [
        "Solicitud completa | Full application | Demande complète",
        "firm",
        45,
        ["police", "principal"],
        ["police", "spouse"],
        ["funds", "principal"],
      ],
      medical,
      decision(180),
    ],
  },
  sponsorship: {
    names: "Patrocinio de pareja | Partner sponsorship | Parrainage d’un conjoint",
    steps: [
      [
        personal,
        "customer",
        30,
        ["passport", "applicants"],
        ["birth", "applicants"],
        ["marriage", "principal"],
        ["relationship", "principal"],
        ["status", "sponsor"],
      ],
      [preparing, "firm", 20, ["police", "principal", true]],
      biometrics,
      medical,
      decision(365),
    ],
  },
  citizenship: {
    names: "Ciudadanía | Citizenship | Citoyenneté",
    steps: [
      [
        personal,
        "customer",
        21,
        ["passport", "applicants"],
        ["status", "applicants"],
        ["language", "principal"],
      ],
      [filing, "firm", 10],
      ["Examen de ciudadanía | Citizenship test | Examen pour la citoyenneté", "authority", 180],
      ["Ceremonia | Ceremony | Cérémonie", "authority", 120],
    ],
  },
};
