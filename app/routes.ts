import { index, layout, route, type RouteConfig } from "@remix-run/route-config";
import * as data from "./routes/data.routes";
import * as money from "./routes/money.routes";
import * as work from "./routes/work.routes";

const areas = [work, money, data];

/** Errors inside it are drawn within the frame, so the menu stays at hand. */
const withinFrame = (id: string, children: ReturnType<typeof route>[]) => [
  layout("routes/boundary.tsx", { id }, children),
];

export default [
  index("routes/index.ts"),
  route("api/*", "routes/api.ts"),
  route("api/openapi.json", "routes/openapi.ts"),
  route("healthz", "routes/healthz.ts"),
  route("readyz", "routes/readyz.ts"),
  route("preferences", "routes/preferences.ts"),
  route("*", "routes/not-found.tsx"),
  ...areas.flatMap(({ unframed }) => unframed),

  route("notifications/:entryId", "routes/open-entry.ts"),
  route("manifest.webmanifest", "routes/install/manifest.ts"),
  route("service-worker.js", "routes/install/service-worker.ts"),
  route("offline", "routes/install/offline.ts"),
  route("icons/:name", "routes/install/icon.ts"),
  route("home", "routes/home.tsx"),
  route("contact-form", "routes/contact-form.tsx"),
  route("quick-chat", "routes/quick-chat.ts"),
  route("assets/i18n/:language.json", "routes/translations.ts"),

  route("sign-out", "routes/session/sign-out.tsx"),
  route("unlock-session", "routes/session/unlock.tsx"),
  route("two-factor", "routes/session/give-code.tsx"),
  route("two-factor/set-up", "routes/session/enrol.tsx"),

  route("sign-in", "routes/guest/sign-in.tsx"),
  route("admin/sign-in", "routes/guest/sign-in.tsx", { id: "staff-sign-in" }),
  route("auth/set-password", "routes/guest/set-password.tsx"),
  route("sign-up", "routes/guest/sign-up.tsx"),
  route("confirmation-required", "routes/guest/confirmation-required.tsx"),
  route("login", "routes/guest/login.tsx"),
  route("token", "routes/guest/token.tsx"),
  route("forgot-password", "routes/guest/forgot-password.tsx"),
  route("reset-password", "routes/guest/reset-password.tsx"),
  route("auth/google", "routes/guest/google.ts"),
  route("setup", "routes/guest/setup.tsx"),

  route("admin", "routes/index.ts", { id: "admin-index" }),
  layout(
    "routes/admin/frame.tsx",
    withinFrame("admin-boundary", [
      route("example", "routes/admin/today.tsx"),
      route("admin/home", "routes/admin/today.tsx", { id: "admin-home" }),
      ...areas.flatMap(({ staff }) => staff),
      route("admin/profile", "routes/admin/profile.tsx"),
      route("admin/customers", "routes/admin/customers/list.tsx"),
      route("admin/customers/new", "routes/admin/customers/new.tsx"),
      route("admin/customers/duplicates", "routes/admin/customers/duplicates.tsx"),
      route("admin/customers/:contactId/merge", "routes/admin/customers/merge.tsx"),
      route("admin/customers/:contactId/erase", "routes/admin/customers/erase.tsx"),
      route("admin/customers/:contactId", "routes/admin/customers/contact.tsx"),
      route("admin/customers/:contactId/edit", "routes/admin/customers/edit.tsx"),
      route("admin/customers/:contactId/register", "routes/admin/customers/register.tsx"),
      route("admin/customers/:contactId/modules/:moduleId", "routes/admin/customers/module.tsx"),

      route("admin/leads", "routes/admin/leads/list.tsx"),
      route("admin/leads/board", "routes/admin/leads/board.tsx"),
      route("admin/leads/settings", "routes/admin/leads/settings.tsx"),
      route("admin/leads/:contactId", "routes/admin/leads/lead.tsx"),
      route("admin/lead-inquiries", "routes/admin/inquiries/inbox.tsx"),
      route("admin/lead-inquiries/:inquiryId", "routes/admin/inquiries/inquiry.tsx"),

      route("admin/lists", "routes/admin/forms/lists.tsx"),
      route("admin/lists/:listId", "routes/admin/forms/list.tsx"),
      route("admin/questions", "routes/admin/forms/questions.tsx"),
      route("admin/questions/:questionId", "routes/admin/forms/question.tsx"),
      route("admin/form-categories", "routes/admin/forms/categories.tsx"),
      route("admin/rating-matrix", "routes/admin/forms/rating-matrix.tsx"),
      route("admin/app-modules", "routes/admin/forms/modules.tsx"),
      route("admin/app-modules/:moduleId", "routes/admin/forms/module.tsx"),

      route("admin/proceedings", "routes/admin/proceedings/list.tsx"),
      route("admin/proceedings/board", "routes/admin/proceedings/board.tsx"),
      route("admin/proceedings/templates", "routes/admin/proceedings/templates.tsx"),
      route("admin/proceedings/templates/:templateId", "routes/admin/proceedings/template.tsx"),
      route("admin/proceedings/:proceedingId/steps", "routes/admin/proceedings/steps.tsx"),
      route("admin/proceedings/:proceedingId/filing", "routes/admin/proceedings/filing.tsx"),
      route("admin/documents", "routes/admin/documents/queue.tsx"),
      route("admin/documents/types", "routes/admin/documents/types.tsx"),
      route("admin/documents/:documentId", "routes/admin/documents/review.tsx"),
      route("admin/chat", "routes/admin/chat/inbox.tsx", [
        index("routes/admin/chat/none.tsx"),
        route(":chatId", "routes/admin/chat/thread.tsx"),
      ]),

      route("admin/users", "routes/admin/users/list.tsx"),
      route("admin/users/:userId", "routes/admin/users/user.tsx"),
      route("admin/roles", "routes/admin/roles.tsx"),
      route("admin/security-groups", "routes/admin/security-groups.tsx"),
      route("admin/settings", "routes/admin/settings/general.tsx"),
      route("admin/settings/hours", "routes/admin/settings/hours.tsx"),
      route("admin/settings/customers", "routes/admin/settings/customers.tsx"),
      route("admin/settings/security", "routes/admin/settings/security.tsx"),
      route("admin/settings/services", "routes/admin/settings/services.tsx"),
      route("admin/settings/mail", "routes/admin/settings/outbox.tsx"),
      route("admin/settings/mail/:mailId", "routes/admin/settings/mail.tsx"),
      route("admin/audit", "routes/admin/audit.tsx"),
      route("admin/notifications", "routes/admin/notifications/list.tsx"),
      route("admin/notifications/choices", "routes/admin/notifications/choices.tsx"),
      route("admin/search", "routes/admin/search.tsx"),
      route("admin/shortcuts", "routes/admin/shortcuts.tsx"),
    ]),
  ),

  layout(
    "routes/app/frame.tsx",
    withinFrame("app-boundary", [
      route("app", "routes/app/home.tsx"),
      ...areas.flatMap(({ portal }) => portal),
      route("app/proceedings", "routes/app/proceedings.tsx"),
      route("app/account", "routes/app/account.tsx"),
      route("app/profile", "routes/app/profile.tsx"),
      route("register", "routes/app/register.tsx"),
      route("app/file", "routes/app/file/overview.tsx"),
      route("app/file/:moduleId", "routes/app/file/module.tsx"),

      route("app/notifications", "routes/app/notifications/list.tsx"),
      route("app/notifications/choices", "routes/app/notifications/choices.tsx"),

      route("app/chat", "routes/app/chat.tsx"),
    ]),
  ),
] satisfies RouteConfig;
