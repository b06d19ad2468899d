import { sql } from "drizzle-orm";
import { only } from "~db/client.server";
import { optionLists } from "~db/schema/questions";
import type { Actor } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { chooseDates, createModule } from "~/features/modules/editor/edit-modules.server";
import { addModuleQuestions } from "~/features/modules/editor/place-questions.server";
import { saveModuleAnswers } from "~/features/modules/save-answers.server";
import { saveCategory } from "~/features/questions/categories.server";
import { createQuestion, updateQuestion } from "~/features/questions/edit-questions.server";
import { inThree } from "~/features/starters/in-three";
import { addDays, dayIn } from "~/platform/days";
import { seededModules, type SeededModule } from "./modules-texts";
import type { Stage } from "./stage";

type ModuleIds = Record<keyof typeof seededModules, string>;

/** The first of the contacts has a gap between two jobs. */
export async function buildModules(stage: Stage, admin: Actor, contactIds: string[]): Promise<void> {
  const context = stage.as(admin);
  const { categoryId } = await saveCategory(context, {
    names: inThree("Expediente | Client file | Dossier"),
  });
  const shelf = { categoryId, listId: await findCountries(context) };
  const moduleIds: ModuleIds = {
    passport: await buildModule(context, seededModules.passport, shelf),
    jobs: await buildModule(context, seededModules.jobs, shelf),
    trips: await buildModule(context, seededModules.trips, shelf),
    addresses: await buildModule(context, seededModules.addresses, shelf),
    review: await buildModule(context, seededModules.review, shelf),
  };
  for (const [index, contactId] of contactIds.entries())
    await fillFile(stage, admin, moduleIds, contactId, index === 0);
}

/** Every installation comes with it. */
async function findCountries({ db }: Context): Promise<string> {
  const isCountries = sql`${optionLists.names} ->> 'en' = 'Countries'`;
  return only(await db.select().from(optionLists).where(isCountries)).id;
}

async function buildModule(
  context: Context,
  { names, descriptions, settings, questions, dates }: SeededModule,
  { categoryId, listId }: { categoryId: string; listId: string },
): Promise<string> {
  const texts = { names: inThree(names), descriptions: inThree(descriptions) };
  const { moduleId } = await createModule(context, { ...texts, ...settings, categoryId });
  const questionIds = new Map<string, string>();
  for (const [code, type, label, limits] of questions) {
    const shared = { labels: inThree(label), categoryId };
    const { questionId } = await createQuestion(context, { ...shared, code, type, listId });
    if (limits) await updateQuestion(context, { ...shared, questionId, isRequired: true, ...limits });
    questionIds.set(code, questionId);
  }
  await addModuleQuestions(context, { moduleId, codes: [...questionIds.keys()] });
  if (dates) {
    const [startQuestionId, endQuestionId] = dates.map((code) => questionIds.get(code));
    await chooseDates(context, { moduleId, startQuestionId, endQuestionId });
  }
  return moduleId;
}

async function fillFile(
  stage: Stage,
  admin: Actor,
  moduleIds: ModuleIds,
  contactId: string,
  hasGap: boolean,
) {
  const { firm, now } = stage.as(admin);
  const daysAgo = (days: number): string => addDays(dayIn(firm.timeZone, now()), -days);
  const answer = (name: keyof ModuleIds, answers: Record<string, unknown>) =>
    saveModuleAnswers(stage.as(admin), { contactId, moduleId: moduleIds[name], answers });
  const changedJobs = stage.between(700, 1200);

  await answer("passport", {
    passport_number: `BA${stage.between(100_000, 999_999)}`,
    passport_country: "CO",
    passport_expires: daysAgo(-stage.between(400, 3000)),
  });
  await answer("jobs", {
    job_title: "Auxiliar contable",
    job_employer: stage.pick(["Textiles del Aburrá", "Distribuidora La Sabana"]),
    job_start: daysAgo(stage.between(2500, 3600)),
    job_end: daysAgo(changedJobs + (hasGap ? 140 : 1)),
    job_salary: stage.between(18, 26) * 100_000,
  });
  await answer("jobs", {
    job_title: stage.pick(["Analista de costos", "Analista de nómina"]),
    job_employer: stage.pick(["Cafés de la Cordillera", "Logística Río Claro"]),
    job_start: daysAgo(changedJobs),
    job_salary: stage.between(38, 65) * 100_000,
  });
  await answer("trips", {
    trip_country: stage.pick(["MX", "ES", "PA"]),
    trip_purpose: "Vacaciones en familia",
    trip_start: daysAgo(stage.between(200, 900)),
    trip_days: stage.between(6, 15),
  });
  await answer("addresses", {
    home_street: `Calle ${stage.between(10, 140)} # ${stage.between(7, 80)}-${stage.between(10, 60)}`,
    home_city: stage.pick(["Bogotá", "Medellín", "Cali"]),
    home_start: daysAgo(stage.between(3700, 4500)),
  });
  await answer("review", {
    review_identity: true,
    review_risks: hasGap ? "Falta explicar unos meses entre sus dos empleos." : "",
  });
}
