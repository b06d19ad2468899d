/** The help that comes with the product. Its rows hold no text until they are edited, so each release's own is shown. */
import { isNotNull } from "drizzle-orm";
import type { Database } from "~db/client.server";
import type { Translations } from "~db/columns";
import { helpArticles, helpCategories } from "~db/schema/help-center";
import { inEachLanguage } from "~/i18n/languages";
import en from "./shipped/en.json";
import es from "./shipped/es.json";
import fr from "./shipped/fr.json";

export type CategoryRow = typeof helpCategories.$inferSelect;
type ArticleRow = typeof helpArticles.$inferSelect;

/** By `kind/category` or `kind/category/article`. Only the English file says whom an article is for. */
type Texts = Partial<
  Record<string, { title: string; subtitle?: string; body?: string[]; audience?: string }>
>;

export const shipped: Record<"en" | "es" | "fr", Texts> = { en, es, fr };

const entries = Object.keys(en).map((shippedKey, position) => {
  const [kind, category = "", slug] = shippedKey.split("/");
  return {
    shippedKey,
    position: position + 1,
    kind: kind as CategoryRow["kind"],
    category,
    slug,
    titles: {},
  };
});

export async function addShipped(db: Database): Promise<void> {
  const articles = entries.flatMap(({ slug, ...entry }) => (slug ? { ...entry, slug } : []));
  if ((await db.$count(helpArticles, isNotNull(helpArticles.shippedKey))) >= articles.length) return;

  await db
    .insert(helpCategories)
    .values(entries.flatMap((entry) => (entry.slug ? [] : { ...entry, slug: entry.category })))
    .onConflictDoNothing();
  const categories = await db.select().from(helpCategories);
  const rows = articles.flatMap((article) => {
    const category = categories.find(({ kind, slug }) => kind === article.kind && slug === article.category);
    const audience = shipped.en[article.shippedKey]?.audience as ArticleRow["audience"];
    return category ? { ...article, categoryId: category.id, audience, subtitles: {}, bodies: {} } : [];
  });
  await db.insert(helpArticles).values(rows).onConflictDoNothing();
}

function textOf(
  { shippedKey, editedAt }: CategoryRow | ArticleRow,
  own: Translations,
  part: "title" | "subtitle" | "body",
): Translations {
  if (!shippedKey || editedAt) return own;
  return inEachLanguage((language) => [shipped[language][shippedKey]?.[part] ?? []].flat().join("\n"));
}

export const wordCategory = (row: CategoryRow): CategoryRow => ({
  ...row,
  titles: textOf(row, row.titles, "title"),
});

export const wordArticle = (row: ArticleRow): ArticleRow => ({
  ...row,
  titles: textOf(row, row.titles, "title"),
  subtitles: textOf(row, row.subtitles, "subtitle"),
  bodies: textOf(row, row.bodies, "body"),
});
