import { neededForStarters } from "~/features/starters/needs";
import type { Menu, Page } from "~/shell/navigation/items";
import type { staffIcons } from "~/shell/staff/icons";

/** The day's work comes first, and then the groups. */
export const staffMenu: Menu<keyof typeof staffIcons> = [
  { title: "home", link: "/example", alias: "/admin/home", icon: "house", needs: "staff" },
  { title: "leadInquiries", link: "/admin/lead-inquiries", icon: "inbox", needs: "inquiries:list" },
  { title: "leads", link: "/admin/leads", icon: "user-plus", needs: "customers:list" },
  { title: "customers", link: "/admin/customers", icon: "users", needs: "customers:list" },
  { title: "proceedings", link: "/admin/proceedings", icon: "folder-kanban", needs: "proceedings:list" },
  { title: "documents", link: "/admin/documents", icon: "file-check-2", needs: "documents:list" },
  { title: "chat", link: "/admin/chat", icon: "messages-square", needs: "chats:list", showsUnread: true },
  { title: "tasks", link: "/admin/tasks", icon: "square-check", needs: "tasks:list" },
  { title: "meetings", link: "/admin/meetings", icon: "calendar-days", needs: "meetings:list" },
  { title: "contracts", link: "/admin/contracts", icon: "file-signature", needs: "contracts:list" },
  {
    title: "dashboards",
    icon: "gauge",
    children: [
      { title: "project", link: "/dashboards/project", icon: "chart-gantt", needs: "staff", app: "project" },
      {
        title: "analytics",
        link: "/dashboards/analytics",
        icon: "chart-line",
        needs: "staff",
        app: "analytics",
      },
      { title: "finance", link: "/dashboards/finance", icon: "wallet", needs: "staff", app: "finance" },
      { title: "crypto", link: "/dashboards/crypto", icon: "bitcoin", needs: "staff", app: "crypto" },
    ],
  },
  {
    title: "workspace",
    icon: "layout-grid",
    children: [
      { title: "mailbox", link: "/apps/mailbox", icon: "mail", needs: "staff", app: "mailbox" },
      { title: "notes", link: "/apps/notes", icon: "sticky-note", needs: "staff", app: "notes" },
      { title: "todos", link: "/apps/tasks", icon: "list-todo", needs: "staff", app: "todos" },
      {
        title: "scrumboard",
        link: "/apps/scrumboard",
        icon: "square-kanban",
        needs: "staff",
        app: "scrumboard",
      },
      {
        title: "fileManager",
        link: "/apps/file-manager",
        icon: "folder-open",
        needs: "staff",
        app: "fileManager",
      },
      { title: "addressBook", link: "/apps/contacts", icon: "book-user", needs: "staff", app: "addressBook" },
      { title: "inventory", link: "/apps/inventory", icon: "boxes", needs: "staff", app: "inventory" },
      {
        title: "activities",
        link: "/pages/activities",
        icon: "activity",
        needs: "customers:list",
        app: "activities",
      },
      {
        title: "helpCenter",
        link: "/apps/help-center",
        icon: "life-buoy",
        needs: "staff",
        app: "helpCenter",
      },
      { title: "icons", link: "/ui/icons", icon: "shapes", needs: "staff", app: "icons" },
    ],
  },
  {
    title: "products",
    icon: "package",
    children: [
      { title: "products", link: "/admin/products", icon: "package", needs: "products:manage" },
      { title: "campaigns", link: "/admin/campaigns", icon: "megaphone", needs: "campaigns:manage" },
      { title: "categories", link: "/admin/categories", icon: "tags", needs: "products:manage" },
      {
        title: "contractTemplates",
        link: "/admin/contracts/templates",
        icon: "scroll-text",
        needs: "products:manage",
      },
    ],
  },
  {
    title: "automation",
    icon: "workflow",
    children: [
      { title: "workflows", link: "/admin/workflows", icon: "workflow", needs: "workflows:manage" },
      { title: "emailTemplates", link: "/admin/email-templates", icon: "mail", needs: "mails:manage" },
      { title: "watches", link: "/admin/scrapy", icon: "radar", needs: "watches:list" },
    ],
  },
  {
    title: "security",
    icon: "shield",
    children: [
      { title: "users", link: "/admin/users", icon: "user-cog", needs: "users:manage" },
      { title: "roles", link: "/admin/roles", icon: "key-round", needs: "roles:manage" },
      {
        title: "securityGroups",
        link: "/admin/security-groups",
        icon: "users-round",
        needs: "groups:manage",
      },
      { title: "audit", link: "/admin/audit", icon: "history", needs: "audit:list" },
    ],
  },
  {
    title: "forms",
    icon: "clipboard-list",
    children: [
      { title: "lists", link: "/admin/lists", icon: "list", needs: "forms:manage" },
      { title: "questions", link: "/admin/questions", icon: "circle-help", needs: "forms:manage" },
      {
        title: "documentTypes",
        link: "/admin/documents/types",
        icon: "file-check-2",
        needs: "document-types:manage",
      },
      { title: "formCategories", link: "/admin/form-categories", icon: "folder-tree", needs: "forms:manage" },
      { title: "ratingMatrix", link: "/admin/rating-matrix", icon: "gauge", needs: "rating:manage" },
      { title: "contactModules", link: "/admin/app-modules", icon: "blocks", needs: "forms:manage" },
    ],
  },
  {
    title: "firm",
    icon: "building-2",
    children: [
      {
        title: "templates",
        link: "/admin/proceedings/templates",
        icon: "list-checks",
        needs: "templates:manage",
      },
      { title: "settings", link: "/admin/settings", icon: "settings", needs: "settings:manage" },
    ],
  },
];

export const portalMenu: Menu<
  | "house"
  | "calendar-days"
  | "file-signature"
  | "folder-open"
  | "life-buoy"
  | "list-checks"
  | "messages-square"
> = [
  { title: "home", link: "/app", exactMatch: true, icon: "house", needs: "portal" },
  { title: "proceedings", link: "/app/proceedings", icon: "list-checks", needs: "portal" },
  { title: "myFile", link: "/app/file", icon: "folder-open", needs: "portal" },
  { title: "appointments", link: "/app/meetings", icon: "calendar-days", needs: "portal" },
  { title: "contracts", link: "/app/contracts", icon: "file-signature", needs: "portal" },
  { title: "messages", link: "/app/chat", icon: "messages-square", needs: "portal", showsUnread: true },
  { title: "help", link: "/app/help", icon: "life-buoy", needs: "portal", app: "helpCenter" },
];

/** Pages that the search finds, though no menu lists them. */
export const unlistedPages: Page[] = [
  { title: "newContact", link: "/admin/customers/new", needs: "customers:create" },
  { title: "imports", link: "/admin/customers/imports", needs: "customers:import" },
  { title: "duplicates", link: "/admin/customers/duplicates", needs: "customers:merge" },
  { title: "payments", link: "/admin/contracts/payments", needs: "contracts:list" },
  { title: "starters", link: "/admin/starters", needs: neededForStarters },
  { title: "hours", link: "/admin/settings/hours", needs: "settings:manage" },
  { title: "whatsapp", link: "/admin/settings/whatsapp", needs: "settings:manage" },
  { title: "sendingRules", link: "/admin/campaigns/rules", needs: "campaigns:manage" },
  { title: "suppressions", link: "/admin/campaigns/suppressions", needs: "campaigns:manage" },
  { title: "savedReplies", link: "/admin/saved-replies", needs: ["staff", "chats:send"] },
  { title: "services", link: "/admin/settings/services", needs: "settings:manage" },
  { title: "outbox", link: "/admin/settings/mail", needs: "administrator" },
  { title: "system", link: "/admin/settings/system", needs: "administrator" },
  { title: "notifications", link: "/admin/notifications", needs: "staff" },
  { title: "calendar", link: "/admin/calendar", needs: "staff" },
  { title: "changelog", link: "/docs/changelog", needs: "staff" },
  { title: "shortcuts", link: "/admin/shortcuts", needs: "staff" },
  { title: "profile", link: "/admin/profile", needs: "staff" },
  { title: "notifications", link: "/app/notifications", needs: "portal" },
  { title: "profile", link: "/app/account", needs: "portal" },
  { title: "personalData", link: "/app/profile", needs: "portal" },
];
