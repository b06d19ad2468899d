import { beforeEach, expect, test } from "vitest";
import { aCase } from "../../../test/support/cases";
import { refusalOf } from "../../../test/support/money";
import { callsOf } from "../../../test/support/workspace";
import { deleteArticle, deleteCategory, getHelpForm, saveArticle, saveCategory } from "./edit-help.server";
import { showHelp } from "./read-help.server";
import { shipped } from "./shipped.server";

let admin, customer, ask;
beforeEach(async () => {
  ({ admin, customer } = await aCase());
  ask = callsOf(admin, "help-center");
});

const slugsOf = (rows) => rows.map(({ slug }) => slug);
const titlesFound = async (user, q) => {
  const { guides, faqs } = await showHelp(user, { q });
  return [...guides, ...faqs].flatMap(({ articles }) => articles.map(({ title }) => title));
};

test("the product's own help is whole in the three languages", () => {
  const shapeOf = (texts) =>
    Object.entries(texts).map(([key, { subtitle, body }]) => [key, Boolean(subtitle), body?.length]);
  expect([shapeOf(shipped.es), shapeOf(shipped.fr)]).toEqual([shapeOf(shipped.en), shapeOf(shipped.en)]);
});

test("questions and guides come by category, and only one guide has its content", async () => {
  const [faqs] = await Promise.all([ask("GET", "/faqs"), ask("GET", "/guides")]);
  expect(slugsOf(faqs)).toEqual(["most-asked", "general-inquiries", "licenses", "payments", "support"]);
  expect(await ask("GET", "/faqs?slug=licenses")).toMatchObject([
    {
      faqs: [
        { categoryId: faqs[2].id, question: expect.any(String), answer: expect.stringContaining("MIT") },
      ],
    },
  ]);
  expect(slugsOf(await ask("GET", "/guides"))).toEqual([
    "getting-started",
    "projects",
    "settings",
    "payments",
    "your-account",
  ]);

  const [{ guides, ...counts }] = await ask("GET", "/guides?slug=projects&limit=1");
  expect([counts, Object.keys(guides[0]).sort()]).toMatchObject([
    { visibleGuides: 1, totalGuides: 4 },
    ["categoryId", "id", "slug", "subtitle", "title"],
  ]);
  expect(await ask("GET", `/guide?categorySlug=projects&guideSlug=${guides[0].slug}`)).toMatchObject({
    slug: "projects",
    guides: [{ ...guides[0], content: expect.stringContaining("<ol>") }],
  });
  expect(await ask("GET", "/guide?categorySlug=settings&guideSlug=none")).toBeNull();
});

test("a customer finds nothing that is for staff", async () => {
  const asCustomer = callsOf(customer, "help-center");
  expect(slugsOf(await asCustomer("GET", "/guides"))).not.toContain("settings");
  expect(await asCustomer("GET", "/guide?categorySlug=settings&guideSlug=team-and-access")).toBeNull();
  expect([await titlesFound(admin, "deactiv"), await titlesFound(customer, "deactiv")]).toEqual([
    ["Add your team"],
    [],
  ]);
  expect(await titlesFound({ ...customer, language: "es" }, "ESQUINAS pagina")).toEqual([
    "Envíe un documento desde su celular",
  ]);
});

test("an administrator's guide is sanitised, and an edit or a deletion of the product's own lasts", async () => {
  await saveCategory(admin, { kind: "guide", titles: { es: "Oficína" } });
  const [{ id: categoryId }] = (await getHelpForm(admin)).categories;
  const guide = {
    categoryId,
    audience: "customers",
    titles: { es: "Cómo llegar" },
    bodies: { es: "<p onclick='x()'>En bus</p><script>x()</script>" },
  };
  expect([await saveArticle(admin, guide), await saveArticle(admin, guide)]).toEqual([
    { guide: "oficina/como-llegar" },
    { guide: "oficina/como-llegar-1" },
  ]);
  expect((await showHelp(customer, { guide: "oficina/como-llegar" })).opened.content).toBe("<p>En bus</p>");
  expect(await refusalOf(deleteCategory(admin, { id: categoryId }))).toBe("helpCenter.notEmpty");

  const [first, second] = (await ask("GET", "/faqs?slug=most-asked"))[0].faqs;
  const { article } = await getHelpForm(admin, { articleId: first.id });
  await saveArticle(admin, { ...article, articleId: first.id, bodies: { en: "Ask <Ana>." } });
  await deleteArticle(admin, { articleId: second.id });
  expect((await ask("GET", "/faqs?slug=most-asked"))[0].faqs).toEqual([
    { ...first, answer: "Ask <Ana>." },
    expect.not.objectContaining({ id: second.id }),
  ]);
});
