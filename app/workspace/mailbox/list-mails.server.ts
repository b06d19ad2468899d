import { and, eq, inArray, like, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { labels } from "~db/schema/labels";
import { mailboxLabels, mailboxMails } from "~db/schema/mailbox";
import { containing, subquery } from "~db/sql";
import type { Context } from "~/access/operation.server";
import { id, optional, text, wholeNumber } from "~/platform/input/fields.server";
import { fold } from "~/platform/words";
import { mailLabels } from "./labels.server";
import { define, ownMails } from "./records.server";
import { mailView, readMails, toMailView } from "./views.server";
import { mailFilters } from "./vocabulary";

const pageSize = 10;

export const listFields = z.object({
  folder: optional(text(100)).describe("A folder's slug. The inbox, when nothing else is asked for"),
  filter: optional(text(100)).describe("starred, important or unread"),
  label: optional(text(100)).describe("A label's slug"),
  labelId: optional(id),
  q: optional(text(200)).describe("Words that must all be in the people, the subject or the text"),
  page: optional(wholeNumber(1)),
});
type Asked = z.output<typeof listFields>;

function matching({ actor }: Context, { folder, filter, label, labelId, q }: Asked): SQL | undefined {
  const flag = mailFilters.find((each) => each === filter);
  const withSlug = (slug: string) =>
    subquery
      .select({ id: mailboxLabels.itemId })
      .from(mailboxLabels)
      .innerJoin(labels, eq(labels.id, mailboxLabels.labelId))
      .where(mailLabels.ownedBy(actor.userId, eq(labels.slug, slug)));
  const words = fold(q ?? "").match(/\S+/g) ?? [];

  return (
    and(
      folder ? sql`${mailboxMails.folder} = ${folder}` : undefined,
      filter ? sql`${flag ? mailboxMails[flag] : sql`false`}` : undefined,
      label ? inArray(mailboxMails.id, withSlug(label)) : undefined,
      labelId ? mailLabels.isOn(mailboxMails.id, labelId) : undefined,
      ...words.map((word) => like(mailboxMails.searchKey, containing(word))),
    ) ?? eq(mailboxMails.folder, "inbox")
  );
}

/** A page beyond the last is the last. */
export async function readPage(context: Context, asked: Asked) {
  const where = matching(context, asked);
  const totalResults = await context.db.$count(mailboxMails, ownMails(context, where));
  const lastPage = Math.max(Math.ceil(totalResults / pageSize), 1);
  const currentPage = Math.min(asked.page ?? 1, lastPage);
  const startIndex = (currentPage - 1) * pageSize;
  const mails = await readMails(context, where, { limit: pageSize, offset: startIndex });
  const endIndex = startIndex + mails.length - 1;
  return {
    mails,
    pagination: { totalResults, resultsPerPage: pageSize, currentPage, lastPage, startIndex, endIndex },
  };
}

export const mailListView = z.union([
  z.object({
    mails: z.array(mailView.extend({ ccCount: z.int(), bccCount: z.int() })),
    pagination: z.object({
      totalResults: z.int(),
      resultsPerPage: z.int(),
      currentPage: z.int(),
      lastPage: z.int(),
      startIndex: z.int(),
      endIndex: z.int(),
    }),
  }),
  z.object({ mails: z.null(), pagination: z.object({ lastPage: z.int() }) }),
]);

export const listMails = define({
  input: listFields,
  async run(context, asked): Promise<z.infer<typeof mailListView>> {
    const { mails, pagination } = await readPage(context, asked);
    const { lastPage } = pagination;
    if ((asked.page ?? 1) > lastPage) return { mails: null, pagination: { lastPage } };
    return {
      mails: mails.map((mail) => ({
        ...toMailView(mail),
        ccCount: mail.cc.length,
        bccCount: mail.bcc.length,
      })),
      pagination,
    };
  },
});
