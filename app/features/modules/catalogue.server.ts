import { z } from "zod";
import type { Database } from "~db/client.server";
import { contactModules, moduleQuestions } from "~db/schema/modules";
import { loadQuestions, type Question } from "~/features/questions/catalogue.server";
import { id } from "~/platform/input/fields.server";

export const oneModule = z.object({ moduleId: id });

export type Module = typeof contactModules.$inferSelect & { asked: Question[] };

/** Every module in order, retired ones too, and every question that their conditions may read. */
export async function loadModules(db: Database): Promise<{ modules: Module[]; questions: Question[] }> {
  const [rows, placed, questions] = await Promise.all([
    db.select().from(contactModules).orderBy(contactModules.position, contactModules.id),
    db.select().from(moduleQuestions).orderBy(moduleQuestions.position),
    loadQuestions(db),
  ]);
  const modules = rows.map((module) => ({
    ...module,
    asked: placed
      .filter(({ moduleId }) => moduleId === module.id)
      .flatMap(({ questionId }) => questions.filter((question) => question.id === questionId)),
  }));
  return { modules, questions };
}
