import { eq } from "drizzle-orm";
import { z } from "zod";
import { only, type Transaction } from "~db/client.server";
import { nextPosition } from "~db/ordering";
import { ratingGroups } from "~db/schema/rating";
import { defineOperation, type Context } from "~/access/operation.server";
import { requireCategory } from "~/features/questions/categories.server";
import { insertQuestion, relabelQuestion } from "~/features/questions/edit-questions.server";
import { changeForms, newCode, optionalNumber } from "~/features/questions/editing.server";
import { requireSoundConditions } from "~/features/questions/registration.server";
import { localize } from "~/i18n/languages";
import { recordEvent } from "~/platform/events/record.server";
import { dropFile, keepFile } from "~/platform/files/keep.server";
import { reencodePicture } from "~/platform/files/pictures.server";
import { upload } from "~/platform/files/upload.server";
import { flag, id, link, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { translations } from "~/platform/input/translations.server";
import { found, invalidField } from "~/platform/refusal";
import { imageOf, toGroupView } from "../group-view.server";
import { loadRegistration, type LoadedGroup, type Registration } from "../load-matrix.server";
import { groupOrdering, readPoints, readThresholds, thresholdFields } from "./groups.server";
import { replaceItems, requireNotAskedYet } from "./items.server";

const item = z.union([text(60), z.looseObject({ id: optional(text(60)), code: optional(text(60)) })]);
const optionalFlag = flag.unwrap().optional();

const groupInput = thresholdFields.extend({
  id: optional(id).describe("Absent for a new group. With it, an absent field is left alone"),
  name: optional(text(120)),
  translations: optional(translations(120)),
  description: optional(text(2000)),
  descriptionTranslations: optional(translations(2000)),
  cap: optionalNumber,
  priority: optional(wholeNumber(0, 1_000_000)),
  icon: optional(text(100)),
  image: optional(link),
  picture: optional(upload),
  removePicture: flag,
  itemList: optional(z.array(item).max(200)).describe("Questions, each by its id or code"),
  deletable: optionalFlag,
  enablingQuestions: optionalFlag,
  enablingQuestionsCode: newCode,
  enablingQuestionsLabel: optional(text(300)),
  enablingQuestionsTranslations: optional(translations(300)),
  categoryId: optional(id),
});

type Input = z.output<typeof groupInput>;

export const saveGroup = defineOperation({
  needs: "rating:manage",
  input: groupInput,

  async run(context, input) {
    const shape = { field: "picture", side: 960, fit: "inside" } as const;
    const picture = input.picture && (await reencodePicture(context.files, input.picture, shape));

    return changeForms(context, async (tx) => {
      const registration = await loadRegistration(tx);
      const before = input.id
        ? found(registration.groups.filter((group) => group.id === input.id))
        : undefined;
      await requireCategory(tx, input.categoryId);

      const keepsImage =
        !picture &&
        !input.removePicture &&
        (input.image === undefined || input.image === (before && imageOf(before)));
      const imageId = picture ? await keepFile(tx, picture, context.now()) : null;
      const values = {
        ...readTexts(context, input, before),
        ...readThresholds(context, input, before),
        ...(await settleEnabling(tx, context, input, registration, before)),
        ...(!keepsImage && { imageId, imageLink: input.image ?? null }),
        cap: input.cap === undefined ? undefined : readPoints(context, "cap", input.cap),
        priority: input.priority ?? before?.priority ?? nextPosition(groupOrdering),
        icon: input.icon,
        deletable: input.deletable,
        categoryId: input.categoryId,
      };
      const { id: groupId } = only(
        before
          ? await tx.update(ratingGroups).set(values).where(eq(ratingGroups.id, before.id)).returning()
          : await tx.insert(ratingGroups).values(values).returning(),
      );

      if (!keepsImage && before?.imageId) await dropFile(tx, before.imageId);
      const items = input.itemList?.map((each) =>
        typeof each === "string" ? each : (each.id ?? each.code ?? ""),
      );
      if (items) await replaceItems(tx, groupId, items);
      await requireSoundConditions(tx, context);
      await recordEvent(tx, context, { type: "form.ratingGroupSaved", ratingGroupId: groupId });
      return toGroupView(
        found((await loadRegistration(tx)).groups.filter((group) => group.id === groupId)),
        context.language,
      );
    });
  },
});

/** A program names a group and may translate it. A form has only translations, and the name follows from them. */
function readTexts({ language }: Context, input: Input, before?: LoadedGroup) {
  const name = input.name ?? (input.translations ? localize(input.translations, language) : before?.name);
  if (!name) throw invalidField(input.translations ? "translations" : "name", "input.required");

  const { description, descriptionTranslations: descriptions } = input;
  return {
    name,
    translations: input.translations ?? before?.translations ?? {},
    description:
      description === undefined && descriptions ? localize(descriptions, language) || null : description,
    descriptionTranslations: descriptions ?? before?.descriptionTranslations ?? {},
  };
}

/** The enabling question is a question like any other, so that rules and conditions can read it. */
async function settleEnabling(
  tx: Transaction,
  context: Context,
  input: Input,
  registration: Registration,
  before?: LoadedGroup,
) {
  const enablingQuestions = input.enablingQuestions ?? before?.enablingQuestions ?? false;
  const { enablingQuestionsCode: code, enablingQuestionsLabel: label } = input;
  const question = code ? registration.questions.find((each) => each.code === code) : before?.enabling;
  const labels = { ...(input.enablingQuestionsTranslations ?? question?.labels) };
  if (label && !Object.values(labels).includes(label)) labels[context.language] = label;
  const hasLabel = Object.keys(labels).length > 0;

  if (question) {
    if (question.type !== "yes_no" || question.archivedAt)
      throw invalidField("enablingQuestionsCode", "forms.codeTaken");
    if (question.id !== before?.enablingQuestionId)
      requireNotAskedYet(registration, question, "enablingQuestionsCode");
    if (hasLabel) await relabelQuestion(tx, question.id, labels);
    return { enablingQuestions, enablingQuestionId: question.id };
  }
  if (enablingQuestions && !hasLabel) throw invalidField("enablingQuestionsTranslations", "input.required");
  const created = hasLabel ? await insertQuestion(tx, context, { labels, code, type: "yes_no" }) : null;
  return { enablingQuestions, enablingQuestionId: created?.questionId ?? null };
}
