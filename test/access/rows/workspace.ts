import { listFaqs } from "~/workspace/help-center/read-help.server";
import { administrators, advisers, anyone, portal, redirects, signedIn, staff, today } from "../answers";

export async function prepare({ actors: { admin } }) {
  const [{ id: helpCategoryId, faqs }] = await listFaqs(admin);
  return { icon: "feather:bell", iconSet: "feather", helpCategoryId, articleId: faqs[0].id };
}

export const pages = {
  "/apps/chat/:chatId": { ...redirects, customer: 403, lead: 403 },
  "/pages/activities": advisers,
  "/ui/icons": staff,
  "/ui/icons/:icon": anyone,
  "/docs/changelog": staff,
  "/apps/help-center": today,
  "/apps/help-center/edit": administrators,
  "/app/help": portal,
};

export const forms = {
  "/apps/help-center/edit": {
    saveArticle: [
      administrators,
      { categoryId: ":helpCategoryId", audience: "staff", "titles.es": "¿Qué?", "bodies.es": "Eso" },
    ],
    deleteArticle: [administrators, { articleId: ":articleId" }],
    saveCategory: [administrators, { kind: "faq", "titles.es": "Otras" }],
    deleteCategory: [administrators, { id: "none" }],
  },
};

export const calls = {
  "GET /api/apps/help-center/faqs": [signedIn],
  "GET /api/apps/help-center/guides": [signedIn],
  "GET /api/apps/help-center/guide?categorySlug=projects&guideSlug=send-a-document": [signedIn],
  "GET /api/pages/activities": [advisers],
  "GET /api/ui/icons": [staff],
  "GET /api/ui/icons/:iconSet": [staff],
};
