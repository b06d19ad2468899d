import { only } from "~db/client.server";
import type { Actor } from "~/access/actor";
import { submitInquiry } from "~/features/inquiries/contact-form.server";
import { makeLead } from "~/features/inquiries/convert.server";
import { listInquiries } from "~/features/inquiries/list-inquiries.server";
import { replyToInquiry } from "~/features/inquiries/reply.server";
import { markInquiry } from "~/features/inquiries/triage.server";
import { listSources, listStages } from "~/features/leads/list-leads.server";
import { moveLead, setLeadSource } from "~/features/leads/move-lead.server";
import { saveSource } from "~/features/leads/sources.server";
import { saveCategory } from "~/features/questions/categories.server";
import { createQuestion, updateQuestion } from "~/features/questions/edit-questions.server";
import { saveView } from "~/features/views/saved-views.server";
import type { Adviser } from "./staff";
import type { Stage } from "./stage";

const lostReasons = [
  "No alcanza los fondos que exige el programa",
  "Contrató otra agencia",
  "Dejó de responder",
  "Aplazó el viaje para el próximo año",
];

const questions = [
  {
    code: "town_of_residence",
    type: "text",
    contactField: "city",
    labels: {
      es: "¿En qué ciudad vive?",
      en: "Which city do you live in?",
      fr: "Dans quelle ville habitez-vous ?",
    },
  },
  {
    code: "was_refused_a_visa",
    type: "yes_no",
    labels: {
      es: "¿Le han negado una visa?",
      en: "Have you been refused a visa?",
      fr: "Vous a-t-on déjà refusé un visa ?",
    },
  },
  {
    code: "people_travelling",
    type: "number",
    isWhole: true,
    minimum: 1,
    maximum: 12,
    labels: {
      es: "¿Cuántas personas viajarían?",
      en: "How many people would travel?",
      fr: "Combien de personnes voyageraient ?",
    },
  },
] as const;

/** From the oldest: who writes, from where, and what they ask. */
const senders = [
  [
    "Yolanda",
    "Pardo Niño",
    "Tunja",
    "Soy enfermera con ocho años de experiencia. ¿Puedo homologar en Quebec?",
  ],
  ["Posiciona", "Tu Web", "Bogotá", "Vendemos diez mil seguidores reales. Oferta solo por hoy."],
  ["Wilson", "Acosta Leal", "Neiva", "Me negaron la visa de turismo en marzo. ¿Cuánto debo esperar?"],
  ["Karen", "Bustos Mora", "Cali", "Quiero estudiar un posgrado en Toronto y viajar con mi esposo."],
  ["Édgar", "Quiroga Sanz", "Bogotá", "Tengo una oferta como soldador en Alberta. ¿Qué sigue?"],
  ["Milena", "Ocampo Gil", "Manizales", "¿Cuánto cuesta la asesoría para residencia permanente?"],
  ["Rubén", "Tovar Prieto", "Ibagué", "Mi hija vive en Montreal y quiero visitarla seis meses."],
  ["Lina", "Forero Daza", "Medellín", "Tengo B2 de francés. ¿Me alcanza para Express Entry?"],
  ["Jairo", "Cuéllar Roa", "Pasto", "Prefiero que me llamen en la tarde."],
  [
    "Nubia",
    "Serrano Paz",
    "Bucaramanga",
    "¿Mis hijos pueden ir al colegio si yo voy con permiso de estudio?",
  ],
  ["Brayan", "Lozano Vega", "Soacha", "Soy desarrollador. ¿Necesito una oferta de trabajo para aplicar?"],
  ["Eliana", "Rincón Soto", "Pereira", "Se me vence el permiso de trabajo en mayo y quiero extenderlo."],
] as const;

export async function buildPipeline(
  stage: Stage,
  admin: Actor,
  { north, south }: Record<"north" | "south", Adviser>,
) {
  const context = stage.as(admin);
  const [stages, sources] = [await listStages(context), await listSources(context)];
  for (const { id: sourceId, code, names } of sources) {
    const { groupId } = code === "contact_form" || code === "referral" ? north : south;
    await saveSource(context, { sourceId, names, groupId, rotates: true });
  }

  const { categoryId } = await saveCategory(context, {
    names: { es: "Primera consulta", en: "First inquiry", fr: "Première demande" },
    descriptions: {
      es: "Cuéntenos su plan y un asesor le dirá por dónde empezar.",
      en: "Tell us your plan, and an adviser will tell you where to start.",
      fr: "Parlez-nous de votre projet, et un conseiller vous dira par où commencer.",
    },
    isPublic: true,
  });
  for (const question of questions) {
    const { questionId } = await createQuestion(context, { ...question, categoryId });
    await updateQuestion(context, { ...question, questionId, categoryId });
  }

  const view = {
    list: "leads",
    name: "Califican, por puntaje",
    query: "verdict=approved&sort=score,desc",
  } as const;
  await saveView(context, { ...view, isShared: true });
  return { stages, sources };
}

type Pipeline = Awaited<ReturnType<typeof buildPipeline>>;

export async function placeLead(
  stage: Stage,
  { stages, sources }: Pipeline,
  adviser: Actor,
  { contactId, isScored }: { contactId: string; isScored: boolean },
) {
  await setLeadSource(stage.as(adviser), { contactId, sourceId: stage.pick(sources).id });
  // Only a lead with a score has been assessed, or sent a proposal.
  const place = stage.pick(isScored ? [0, 0, 0, 2, 2, 2, 2, 3, 3, 3, 4] : [0, 0, 0, 1, 1, 1, 1, 1, 1, 4, 4]);
  const stageId = stages[place]?.id;
  if (place > 0 && stageId)
    await moveLead(stage.as(adviser), { contactId, stageId, lostReason: stage.pick(lostReasons) });
}

export async function receiveInquiries(stage: Stage, admin: Actor): Promise<void> {
  for (const [index, [firstName, lastName, city, message]] of senders.entries()) {
    stage.goBack(Math.floor((senders.length - 1 - index) / 2));
    const fromAdvert = {
      source: "social",
      utm_source: "instagram",
      utm_medium: "paid",
      utm_campaign: "estudiar-en-canada",
    };
    // Each comes from an address of their own, as the form's rate limit expects.
    const visitor = { ...stage.as(admin), actor: null, clientAddress: `192.0.2.${index + 1}` };
    await submitInquiry(visitor, {
      firstName,
      lastName,
      email: index === 8 ? null : `consulta${index + 1}@example.com`,
      phone: `300 555 ${2000 + index}`,
      message,
      answers: {
        town_of_residence: city,
        was_refused_a_visa: index === 2,
        people_travelling: stage.between(1, 4),
      },
      consent: true,
      marketing: stage.chance(50) ? ["email"] : [],
      ...(index % 3 === 0 && fromAdvert),
    });

    const { id: inquiryId } = only((await listInquiries(stage.as(admin), { q: lastName })).content);
    const body = `Buenos días, ${firstName}. Con gusto revisamos su caso. ¿Le sirve una llamada mañana?`;
    if (index === 0) await makeLead(stage.as(admin), { inquiryId });
    else if (index === 1) await markInquiry(stage.as(admin), { inquiryId, status: "spam" });
    else if (index < 6) await replyToInquiry(stage.as(admin), { inquiryId, body });
  }
}
