import { sql } from "drizzle-orm";
import { z } from "zod";
import { mailboxMails } from "~db/schema/mailbox";
import { rowCount } from "~db/sql";
import { mailFolders } from "~db/vocabulary";
import { noInput } from "~/access/operation.server";
import { translators } from "~/i18n/translate.server";
import { define, ownMails } from "./records.server";

export const filterView = z.object({ id: z.string(), title: z.string(), slug: z.string(), icon: z.string() });
export const folderView = filterView.extend({ count: z.int() });

const folders = {
  inbox: { icon: "inbox", counts: "unread" },
  sent: { icon: "paper-airplane", counts: null },
  drafts: { icon: "document", counts: "all" },
  spam: { icon: "exclamation-triangle", counts: "all" },
  trash: { icon: "trash", counts: null },
} as const;

const filters = [
  { slug: "starred", icon: "star" },
  { slug: "important", icon: "exclamation-circle" },
] as const;

export const listFolders = define({
  input: noInput,
  async run(context) {
    const { folder, unread } = mailboxMails;
    const totals = await context.db
      .select({ folder, all: rowCount, unread: sql<number>`count(*) filter (where ${unread})::int` })
      .from(mailboxMails)
      .where(ownMails(context))
      .groupBy(folder);

    return mailFolders.map((slug) => {
      const { icon, counts } = folders[slug];
      return {
        id: slug,
        title: translators[context.language].t(`mailbox:places.${slug}`),
        slug,
        icon: `heroicons_outline:${icon}`,
        count: (counts && totals.find((total) => total.folder === slug)?.[counts]) ?? 0,
      };
    });
  },
});

export const listFilters = define({
  input: noInput,
  run: ({ language }) =>
    Promise.resolve(
      filters.map(({ slug, icon }) => ({
        id: slug,
        title: translators[language].t(`mailbox:places.${slug}`),
        slug,
        icon: `heroicons_outline:${icon}`,
      })),
    ),
});
