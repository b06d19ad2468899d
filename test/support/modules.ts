import { createModule } from "~/features/modules/editor/edit-modules.server";
import { addModuleQuestions } from "~/features/modules/editor/place-questions.server";
import { createQuestion, updateQuestion } from "~/features/questions/edit-questions.server";

/** Labelled with its code, and optional unless the settings say otherwise. */
export async function aQuestion(admin, code, type, settings = {}) {
  const labels = { en: code };
  const { questionId } = await createQuestion(admin, { code, type, labels, listId: settings.listId });
  await updateQuestion(admin, { questionId, labels, ...settings });
  return questionId;
}

export async function aModule(admin, codes, settings = {}) {
  const { moduleId } = await createModule(admin, {
    names: { en: "Module" },
    audience: "customer",
    ...settings,
  });
  await addModuleQuestions(admin, { moduleId, codes });
  return moduleId;
}
