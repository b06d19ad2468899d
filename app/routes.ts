import { index, layout, route, type RouteConfig } from "@remix-run/route-config";

/** Errors inside it are drawn within the frame, so the menu stays at hand. */
const withinFrame = (id: string, children: ReturnType<typeof route>[]) => [
  layout("routes/boundary.tsx", { id }, children),
];

const workspaceRoutes = [
  // The address book
  route("apps/contacts", "routes/apps/address-book.tsx"),
  route("apps/contacts/:addressId", "routes/apps/address-book.tsx", { id: "one-address" }),

  // The inventory
  route("apps/inventory", "routes/apps/inventory.tsx"),

  // Notes
  route("apps/notes", "routes/apps/notes.tsx"),

  // The file manager
  route("apps/file-manager", "routes/apps/file-manager.tsx"),

  // The mailbox
  route("apps/mailbox", "routes/apps/mailbox/mailbox.tsx"),
  route("apps/mailbox/compose", "routes/apps/mailbox/compose.tsx"),
  route("apps/mailbox/settings", "routes/apps/mailbox/settings.tsx"),
  route("admin/customers/:contactId/filed-mail/:filedMailId", "routes/admin/customers/filed-mail.tsx"),

  // Boards
  route("apps/scrumboard", "routes/apps/boards.tsx"),
  route("apps/scrumboard/:boardId", "routes/apps/board.tsx"),

  // The to-do list
  route("apps/tasks", "routes/apps/todos.tsx"),
  route("apps/tasks/:todoId", "routes/apps/todos.tsx", { id: "one-todo" }),

  // Dashboards
  route("dashboards/project", "routes/dashboards/project.tsx"),
  route("dashboards/analytics", "routes/dashboards/analytics.tsx"),
  route("dashboards/finance", "routes/dashboards/finance.tsx"),
  route("dashboards/crypto", "routes/dashboards/crypto.tsx"),
  route("dashboards/:dashboard/list", "routes/dashboards/list.tsx"),

  // The rest
  route("apps/help-center", "routes/apps/help-center.tsx"),
  route("apps/help-center/edit", "routes/apps/help-editor.tsx"),
  route("pages/activities", "routes/apps/activities.tsx"),
  route("ui/icons", "routes/apps/icons.tsx"),
  route("docs/changelog", "routes/apps/changelog.tsx"),
];

export default [
  index("routes/index.ts"),
  route("api/*", "routes/api.ts"),
  route("api/openapi.json", "routes/openapi.ts"),
  route("healthz", "routes/healthz.ts"),
  route("readyz", "routes/readyz.ts"),
  route("metrics", "routes/metrics.ts"),
  route("preferences", "routes/preferences.ts"),
  route("*", "routes/not-found.tsx"),

  route("notifications/:entryId", "routes/open-entry.ts"),
  route("manifest.webmanifest", "routes/install/manifest.ts"),
  route("service-worker.js", "routes/install/service-worker.ts"),
  route("offline", "routes/install/offline.ts"),
  route("icons/:name", "routes/install/icon.ts"),
  route("ui/icons/:icon", "routes/named-icon.ts"),
  route("ui/flags.svg", "routes/flags.ts"),
  route("home", "routes/home.tsx"),
  route("contact-form", "routes/contact-form.tsx"),
  route("unsubscribe", "routes/unsubscribe.tsx"),
  route("go/:code", "routes/campaign-link.ts"),
  route("calendar.ics", "routes/calendar-feed.ts"),
  route("simulated-graph/*", "routes/simulated-graph.ts"),
  route("apps/chat/:chatId", "routes/apps/chat.ts"),
  route("apps/mailbox/body/:mailboxMailId", "routes/apps/mailbox/body.ts"),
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
      route("admin/profile", "routes/admin/profile.tsx"),
      route("admin/customers", "routes/admin/customers/list.tsx"),
      route("admin/customers/new", "routes/admin/customers/new.tsx"),
      route("admin/customers/imports", "routes/admin/imports/list.tsx"),
      route("admin/customers/imports/:importId", "routes/admin/imports/import.tsx"),
      route("admin/customers/duplicates", "routes/admin/customers/duplicates.tsx"),
      route("admin/customers/:contactId/merge", "routes/admin/customers/merge.tsx"),
      route("admin/customers/:contactId/erase", "routes/admin/customers/erase.tsx"),
      route("admin/customers/:contactId", "routes/admin/customers/contact.tsx"),
      route("admin/customers/:contactId/edit", "routes/admin/customers/edit.tsx"),
      route("admin/customers/:contactId/mail", "routes/admin/customers/write-mail.tsx"),
      route("admin/customers/:contactId/mail/:mailId", "routes/admin/customers/sent-mail.tsx"),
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
      route("admin/documents/expiring", "routes/admin/documents/expiring.tsx"),
      route("admin/documents/types", "routes/admin/documents/types.tsx"),
      route("admin/documents/:documentId", "routes/admin/documents/review.tsx"),
      route("admin/chat", "routes/admin/chat/inbox.tsx", [
        index("routes/admin/chat/none.tsx"),
        route(":chatId", "routes/admin/chat/thread.tsx"),
      ]),
      route("admin/saved-replies", "routes/admin/chat/saved-replies.tsx"),
      route("admin/whatsapp-simulator", "routes/admin/chat/simulator.tsx"),

      route("admin/tasks", "routes/admin/tasks/list.tsx"),
      route("admin/tasks/:taskId", "routes/admin/tasks/task.tsx"),
      route("admin/meetings", "routes/admin/meetings/calendar.tsx"),
      route("admin/meetings/new", "routes/admin/meetings/new.tsx"),
      route("admin/meetings/:meetingId", "routes/admin/meetings/meeting.tsx"),
      route("admin/meetings/:meetingId/edit", "routes/admin/meetings/edit.tsx"),
      route("admin/calendar", "routes/admin/meetings/own-calendar.tsx"),

      route("admin/products", "routes/admin/products/products.tsx"),
      route("admin/categories", "routes/admin/products/categories.tsx"),
      route("admin/contracts", "routes/admin/contracts/list.tsx"),
      route("admin/contracts/instalments", "routes/admin/contracts/instalments.tsx"),
      route("admin/contracts/payments", "routes/admin/contracts/payments.tsx"),
      route("admin/contracts/templates", "routes/admin/contracts/texts.tsx"),
      route("admin/contracts/templates/new", "routes/admin/contracts/text.tsx", { id: "new-contract-text" }),
      route("admin/contracts/templates/:contractTemplateId", "routes/admin/contracts/text.tsx"),
      route("admin/contracts/:contractId", "routes/admin/contracts/contract.tsx"),

      route("admin/email-templates", "routes/admin/mail-templates/list.tsx"),
      route("admin/email-templates/new", "routes/admin/mail-templates/template.tsx", {
        id: "new-mail-template",
      }),
      route("admin/email-templates/system/:kind", "routes/admin/mail-templates/system.tsx"),
      route("admin/email-templates/:mailTemplateId", "routes/admin/mail-templates/template.tsx"),
      route("admin/campaigns", "routes/admin/campaigns/list.tsx"),
      route("admin/campaigns/rules", "routes/admin/campaigns/rules.tsx"),
      route("admin/campaigns/suppressions", "routes/admin/campaigns/suppressions.tsx"),
      route("admin/campaigns/:campaignId", "routes/admin/campaigns/campaign.tsx"),
      route("admin/campaigns/:campaignId/audience/:list", "routes/admin/campaigns/audience.tsx"),
      route("admin/campaigns/:campaignId/recipients", "routes/admin/campaigns/recipients.tsx"),
      route("admin/workflows", "routes/admin/workflows/list.tsx"),
      route("admin/workflows/new", "routes/admin/workflows/new.tsx"),
      route("admin/workflows/:workflowId", "routes/admin/workflows/workflow.tsx"),
      route("admin/workflows/:workflowId/dry-run", "routes/admin/workflows/dry-run.tsx"),
      route("admin/workflows/:workflowId/runs", "routes/admin/workflows/runs.tsx"),
      route("admin/scrapy", "routes/admin/watches/list.tsx"),
      route("admin/scrapy/new", "routes/admin/watches/new.tsx"),
      route("admin/scrapy/:watchId", "routes/admin/watches/watch.tsx"),
      route("admin/scrapy/:watchId/edit", "routes/admin/watches/edit.tsx"),

      route("admin/users", "routes/admin/users/list.tsx"),
      route("admin/users/:userId", "routes/admin/users/user.tsx"),
      route("admin/roles", "routes/admin/roles.tsx"),
      route("admin/security-groups", "routes/admin/security-groups.tsx"),
      route("admin/settings", "routes/admin/settings/general.tsx"),
      route("admin/settings/hours", "routes/admin/settings/hours.tsx"),
      route("admin/settings/customers", "routes/admin/settings/customers.tsx"),
      route("admin/settings/whatsapp", "routes/admin/settings/whatsapp.tsx"),
      route("admin/settings/security", "routes/admin/settings/security.tsx"),
      route("admin/settings/apps", "routes/admin/settings/apps.tsx"),
      route("admin/settings/services", "routes/admin/settings/services.tsx"),
      route("admin/settings/system", "routes/admin/settings/system.tsx"),
      route("admin/settings/mail", "routes/admin/settings/outbox.tsx"),
      route("admin/settings/mail/:mailId", "routes/admin/settings/mail.tsx"),
      route("admin/starters", "routes/admin/starters.tsx"),
      route("admin/audit", "routes/admin/audit.tsx"),
      route("admin/notifications", "routes/admin/notifications/list.tsx"),
      route("admin/notifications/choices", "routes/admin/notifications/choices.tsx"),
      route("admin/search", "routes/admin/search.tsx"),
      route("admin/shortcuts", "routes/admin/shortcuts.tsx"),
      ...workspaceRoutes,
    ]),
  ),

  layout(
    "routes/app/frame.tsx",
    withinFrame("app-boundary", [
      route("app", "routes/app/home.tsx"),
      route("app/proceedings", "routes/app/proceedings.tsx"),
      route("app/account", "routes/app/account.tsx"),
      route("app/profile", "routes/app/profile.tsx"),
      route("register", "routes/app/register.tsx"),
      route("app/file", "routes/app/file/overview.tsx"),
      route("app/file/:moduleId", "routes/app/file/module.tsx"),
      route("app/meetings", "routes/app/meetings/list.tsx"),
      route("app/meetings/book", "routes/app/meetings/book.tsx"),
      route("app/contracts", "routes/app/contracts/list.tsx"),
      route("app/contracts/:contractId", "routes/app/contracts/contract.tsx"),
      route("app/notifications", "routes/app/notifications/list.tsx"),
      route("app/notifications/choices", "routes/app/notifications/choices.tsx"),
      route("app/help", "routes/app/help.tsx"),
      route("app/chat", "routes/app/chat.tsx"),
    ]),
  ),
] satisfies RouteConfig;
