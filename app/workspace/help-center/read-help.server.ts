import { and, inArray, isNull } from "drizzle-orm";
import { z } from "zod";
import { helpArticles, helpCategories } from "~db/schema/help-center";
import { isStaff } from "~/access/actor";
import type { Context } from "~/access/operation.server";
import { operationsOf } from "~/access/workspace.server";
import { localize } from "~/i18n/languages";
import { anyText, optional, wholeNumber } from "~/platform/input/fields.server";
import { notFound } from "~/platform/refusal";
import { parseHtml, textsOf } from "~/platform/rich-text/tree.server";
import { wordsOf } from "~/platform/words";
import { addShipped, wordArticle, wordCategory, type CategoryRow } from "./shipped.server";

export const define = operationsOf("helpCenter");

const needs = "signed-in";
const slug = optional(anyText(300));

/** In the reader's language. Staff also read what customers are told, and only an administrator sees an empty category. */
async function readHelp({ db, actor, language }: Context, kind: CategoryRow["kind"], wanted?: string | null) {
  await addShipped(db);
  const isForReader = isStaff(actor) ? undefined : inArray(helpArticles.audience, ["customers", "everyone"]);
  const [categories, rows] = await Promise.all([
    db
      .select()
      .from(helpCategories)
      .where(isNull(helpCategories.deletedAt))
      .orderBy(helpCategories.position, helpCategories.id),
    db
      .select()
      .from(helpArticles)
      .where(and(isNull(helpArticles.deletedAt), isForReader))
      .orderBy(helpArticles.position, helpArticles.id),
  ]);
  const articles = rows
    .map(wordArticle)
    .map(({ id, categoryId, slug, audience, titles, subtitles, bodies }) => ({
      id,
      categoryId,
      slug,
      audience,
      title: localize(titles, language),
      subtitle: localize(subtitles, language),
      content: localize(bodies, language),
    }));
  return categories
    .filter((category) => category.kind === kind && (!wanted || category.slug === wanted))
    .map(wordCategory)
    .map(({ id, slug, titles }) => ({
      id,
      slug,
      title: localize(titles, language),
      articles: articles.filter(({ categoryId }) => categoryId === id),
    }))
    .filter((category) => category.articles.length > 0 || actor.kind === "administrator");
}

export type HelpCategory = Awaited<ReturnType<typeof readHelp>>[number];

export const listFaqs = define({
  needs,
  input: z.object({ slug }),

  run: async (context, { slug }) =>
    (await readHelp(context, "faq", slug)).map(({ articles, ...category }) => ({
      ...category,
      faqs: articles.map(({ id, categoryId, title, content }) => ({
        id,
        categoryId,
        question: title,
        answer: content,
      })),
    })),
});

export const listGuides = define({
  needs,
  input: z.object({ slug, limit: optional(wholeNumber(0)) }),

  run: async (context, { slug, limit }) =>
    (await readHelp(context, "guide", slug)).map(({ articles, ...category }) => {
      const guides = articles.slice(0, limit ?? 5).map(({ audience, content, ...guide }) => guide);
      return { ...category, guides, visibleGuides: guides.length, totalGuides: articles.length };
    }),
});

export const getGuide = define({
  needs,
  input: z.object({ categorySlug: anyText(300), guideSlug: anyText(300) }),

  async run(context, { categorySlug, guideSlug }) {
    const found = (await readHelp(context, "guide")).find((category) => category.slug === categorySlug);
    if (!found) return null;
    const { articles, ...category } = found;
    const guides = articles
      .filter((guide) => guide.slug === guideSlug)
      .map(({ audience, ...guide }) => guide);
    return guides.length > 0 ? { ...category, guides } : null;
  },
});

/** Those in which every word of the query starts a word. */
function search(
  categories: HelpCategory[],
  query: string,
  toText: (content: string) => string,
): HelpCategory[] {
  const wanted = wordsOf(query);
  const matches = ({ title, subtitle, content }: HelpCategory["articles"][number]): boolean => {
    const words = wordsOf(`${title} ${subtitle} ${toText(content)}`);
    return wanted.every((start) => words.some((word) => word.startsWith(start)));
  };
  return categories
    .map((category) => ({ ...category, articles: category.articles.filter(matches) }))
    .filter(({ articles }) => articles.length > 0);
}

const withoutTags = (html: string): string =>
  textsOf(parseHtml(html))
    .map(({ value }) => value)
    .join(" ");

export const showHelp = define({
  needs,
  input: z.object({ q: optional(anyText(200)), guide: optional(anyText(600)) }),

  async run(context, { q, guide }) {
    const [guides, faqs] = [await readHelp(context, "guide"), await readHelp(context, "faq")];
    const opened =
      guides.flatMap(({ slug, articles }) =>
        articles.filter((article) => `${slug}/${article.slug}` === guide),
      )[0] ?? null;
    if (guide && !opened) throw notFound();
    return {
      opened,
      guides: (q ? search(guides, q, withoutTags) : guides).map((category) => ({
        ...category,
        articles: category.articles.map((article) => ({ ...article, content: "" })),
      })),
      faqs: q ? search(faqs, q, String) : faqs,
    };
  },
});

export type ShownHelp = Awaited<ReturnType<typeof showHelp>>;
