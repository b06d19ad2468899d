import { and, eq, isNull } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { helpArticles, helpCategories } from "~db/schema/help-center";
import { helpAudiences, helpKinds, languages } from "~db/vocabulary";
import { localize } from "~/i18n/languages";
import { id, optional, wholeNumber } from "~/platform/input/fields.server";
import { optionalTranslations, requiredTranslations } from "~/platform/input/translations.server";
import { conflict, found, invalidField } from "~/platform/refusal";
import { sanitizeRichText } from "~/platform/rich-text/sanitize.server";
import { chooseSlug } from "~/platform/slugs";
import { define } from "./read-help.server";
import { addShipped, wordArticle, wordCategory } from "./shipped.server";

const needs = "administrator";

const position = optional(wholeNumber(1, 9999));

const selectCategories = (db: Database) =>
  db
    .select()
    .from(helpCategories)
    .where(isNull(helpCategories.deletedAt))
    .orderBy(helpCategories.position, helpCategories.id);

const findArticle = async (db: Database, articleId: string) =>
  found(
    await db
      .select()
      .from(helpArticles)
      .where(and(eq(helpArticles.id, articleId), isNull(helpArticles.deletedAt))),
  );

const atTheEnd = (rows: { position: number }[]): number =>
  Math.max(0, ...rows.map((row) => row.position)) + 1;

export const getHelpForm = define({
  needs,
  input: z.object({ articleId: optional(id), kind: optional(z.enum(helpKinds)) }),

  async run({ db, language }, { articleId, kind: wanted }) {
    await addShipped(db);
    const categories = (await selectCategories(db)).map(wordCategory);
    const row = articleId ? wordArticle(await findArticle(db, articleId)) : null;
    const kind = categories.find(({ id }) => id === row?.categoryId)?.kind ?? wanted ?? "guide";
    return {
      kind,
      article: row && {
        id: row.id,
        categoryId: row.categoryId,
        audience: row.audience,
        titles: row.titles,
        subtitles: row.subtitles,
        bodies: row.bodies,
        position: row.position,
      },
      categories: categories
        .filter((each) => each.kind === kind)
        .map(({ id, titles, position }) => ({ id, name: localize(titles, language), titles, position })),
    };
  },
});

export type HelpForm = Awaited<ReturnType<typeof getHelpForm>>;

/** Its slug stays when it is renamed, for the links that hold it. */
export const saveCategory = define({
  needs,
  input: z.object({ id: optional(id), kind: z.enum(helpKinds), titles: requiredTranslations(120), position }),

  async run({ db, now, language }, { id, kind, titles, position }) {
    const others = (await selectCategories(db)).filter((category) => category.kind === kind);
    if (id) {
      found(
        await db
          .update(helpCategories)
          .set({ titles, position: position ?? undefined, editedAt: now() })
          .where(eq(helpCategories.id, id))
          .returning(),
      );
    } else {
      const slug = chooseSlug(
        localize(titles, language),
        others.map((other) => other.slug),
      );
      await db
        .insert(helpCategories)
        .values({ kind, slug, titles, position: position ?? atTheEnd(others), editedAt: now() })
        .onConflictDoNothing();
    }
  },
});

export const deleteCategory = define({
  needs,
  input: z.object({ id }),

  async run({ db, now }, { id }) {
    if (
      (await db.$count(helpArticles, and(eq(helpArticles.categoryId, id), isNull(helpArticles.deletedAt)))) >
      0
    )
      throw conflict("helpCenter.notEmpty");
    await db.update(helpCategories).set({ deletedAt: now() }).where(eq(helpCategories.id, id));
  },
});

async function sanitizeEach(bodies: Translations): Promise<Translations> {
  const clean: Translations = {};
  for (const language of languages) {
    const html = await sanitizeRichText(`bodies.${language}`, bodies[language] ?? "");
    if (html) clean[language] = html;
  }
  return clean;
}

/** A guide's body is rich text, and an answer is plain. */
export const saveArticle = define({
  needs,
  input: z.object({
    articleId: optional(id),
    categoryId: id,
    audience: z.enum(helpAudiences),
    titles: requiredTranslations(200),
    subtitles: optionalTranslations(300),
    bodies: optionalTranslations(300_000),
    position,
  }),

  async run({ db, now, language }, { articleId, position, ...fields }) {
    const category = (await selectCategories(db)).find(({ id }) => id === fields.categoryId);
    if (!category) throw invalidField("categoryId", "helpCenter.unknownCategory");
    const current = articleId ? await findArticle(db, articleId) : null;
    const bodies = category.kind === "guide" ? await sanitizeEach(fields.bodies) : fields.bodies;
    if (Object.keys(bodies).length === 0) throw invalidField(`bodies.${language}`, "input.required");

    const others = (
      await db
        .select()
        .from(helpArticles)
        .where(and(eq(helpArticles.categoryId, category.id), isNull(helpArticles.deletedAt)))
    ).filter(({ id }) => id !== articleId);
    const slug = chooseSlug(
      current?.slug ?? localize(fields.titles, language),
      others.map((other) => other.slug),
    );
    const values = {
      ...fields,
      bodies,
      slug,
      position: position ?? current?.position ?? atTheEnd(others),
      editedAt: now(),
    };
    await (current
      ? db.update(helpArticles).set(values).where(eq(helpArticles.id, current.id))
      : db.insert(helpArticles).values(values));
    return { guide: category.kind === "guide" ? `${category.slug}/${slug}` : null };
  },
});

export const deleteArticle = define({
  needs,
  input: z.object({ articleId: id }),
  run: async ({ db, now }, { articleId }) =>
    void (await db.update(helpArticles).set({ deletedAt: now() }).where(eq(helpArticles.id, articleId))),
});
