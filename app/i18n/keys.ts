import type account from "./locales/en/account.json";
import type addressBook from "./locales/en/addressBook.json";
import type answers from "./locales/en/answers.json";
import type audit from "./locales/en/audit.json";
import type auth from "./locales/en/auth.json";
import type calendar from "./locales/en/calendar.json";
import type campaigns from "./locales/en/campaigns.json";
import type changelog from "./locales/en/changelog.json";
import type chats from "./locales/en/chats.json";
import type common from "./locales/en/common.json";
import type consents from "./locales/en/consents.json";
import type contactForm from "./locales/en/contactForm.json";
import type contacts from "./locales/en/contacts.json";
import type contracts from "./locales/en/contracts.json";
import type crypto from "./locales/en/crypto.json";
import type dashboards from "./locales/en/dashboards.json";
import type documents from "./locales/en/documents.json";
import type editor from "./locales/en/editor.json";
import type exported from "./locales/en/exports.json";
import type fileManager from "./locales/en/fileManager.json";
import type filing from "./locales/en/filing.json";
import type finance from "./locales/en/finance.json";
import type firm from "./locales/en/firm.json";
import type forms from "./locales/en/forms.json";
import type helpCenter from "./locales/en/helpCenter.json";
import type icons from "./locales/en/icons.json";
import type imports from "./locales/en/imports.json";
import type inbox from "./locales/en/inbox.json";
import type input from "./locales/en/input.json";
import type inquiries from "./locales/en/inquiries.json";
import type inventory from "./locales/en/inventory.json";
import type leads from "./locales/en/leads.json";
import type lifecycle from "./locales/en/lifecycle.json";
import type mailTemplates from "./locales/en/mailTemplates.json";
import type mailbox from "./locales/en/mailbox.json";
import type mails from "./locales/en/mails.json";
import type meetings from "./locales/en/meetings.json";
import type modules from "./locales/en/modules.json";
import type notes from "./locales/en/notes.json";
import type notifications from "./locales/en/notifications.json";
import type operations from "./locales/en/operations.json";
import type outreach from "./locales/en/outreach.json";
import type payments from "./locales/en/payments.json";
import type portal from "./locales/en/portal.json";
import type proceedings from "./locales/en/proceedings.json";
import type products from "./locales/en/products.json";
import type publicPages from "./locales/en/public.json";
import type rating from "./locales/en/rating.json";
import type register from "./locales/en/register.json";
import type reminders from "./locales/en/reminders.json";
import type scrumboard from "./locales/en/scrumboard.json";
import type search from "./locales/en/search.json";
import type shell from "./locales/en/shell.json";
import type starters from "./locales/en/starters.json";
import type tasks from "./locales/en/tasks.json";
import type team from "./locales/en/team.json";
import type templates from "./locales/en/templates.json";
import type timeline from "./locales/en/timeline.json";
import type today from "./locales/en/today.json";
import type todos from "./locales/en/todos.json";
import type watches from "./locales/en/watches.json";
import type whatsapp from "./locales/en/whatsapp.json";
import type workflows from "./locales/en/workflows.json";
import type workspace from "./locales/en/workspace.json";

interface Namespaces {
  account: typeof account;
  answers: typeof answers;
  addressBook: typeof addressBook;
  audit: typeof audit;
  auth: typeof auth;
  calendar: typeof calendar;
  campaigns: typeof campaigns;
  changelog: typeof changelog;
  chats: typeof chats;
  common: typeof common;
  consents: typeof consents;
  contactForm: typeof contactForm;
  contacts: typeof contacts;
  contracts: typeof contracts;
  crypto: typeof crypto;
  dashboards: typeof dashboards;
  documents: typeof documents;
  editor: typeof editor;
  exports: typeof exported;
  fileManager: typeof fileManager;
  filing: typeof filing;
  finance: typeof finance;
  firm: typeof firm;
  forms: typeof forms;
  helpCenter: typeof helpCenter;
  icons: typeof icons;
  imports: typeof imports;
  inbox: typeof inbox;
  input: typeof input;
  inquiries: typeof inquiries;
  inventory: typeof inventory;
  leads: typeof leads;
  lifecycle: typeof lifecycle;
  mailbox: typeof mailbox;
  mails: typeof mails;
  mailTemplates: typeof mailTemplates;
  meetings: typeof meetings;
  modules: typeof modules;
  notes: typeof notes;
  notifications: typeof notifications;
  operations: typeof operations;
  outreach: typeof outreach;
  payments: typeof payments;
  portal: typeof portal;
  proceedings: typeof proceedings;
  products: typeof products;
  public: typeof publicPages;
  rating: typeof rating;
  register: typeof register;
  reminders: typeof reminders;
  scrumboard: typeof scrumboard;
  search: typeof search;
  shell: typeof shell;
  starters: typeof starters;
  tasks: typeof tasks;
  team: typeof team;
  templates: typeof templates;
  timeline: typeof timeline;
  today: typeof today;
  todos: typeof todos;
  watches: typeof watches;
  whatsapp: typeof whatsapp;
  workflows: typeof workflows;
  workspace: typeof workspace;
}

declare module "i18next" {
  interface CustomTypeOptions {
    defaultNS: "common";
    resources: Namespaces;
  }
}

export type Namespace = keyof Namespaces;
export type TitleKey = keyof Namespaces["common"]["titles"];

type CodesIn<Section extends string> = {
  [Name in Namespace]: Namespaces[Name] extends Record<Section, infer Texts>
    ? `${Name}.${keyof Texts & string}`
    : never;
}[Namespace];

/** `documents.replaced` is the text at `errors.replaced` in `documents.json`. */
export type ErrorCode = CodesIn<"errors">;
export type NoticeCode = CodesIn<"notices">;
