import { and, eq, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { inquiries } from "~db/schema/inquiries";
import { leadSources } from "~db/schema/leads";
import { users } from "~db/schema/users";
import { holdsText } from "~db/sql";
import { inquiryStatuses } from "~db/vocabulary";
import { defineOperation, noInput } from "~/access/operation.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { inquiryVisibleTo, isOpenInquiry } from "~/features/leads/inquiry-reach.server";
import { assigneeFilter, isAssignedTo } from "~/features/users/assignees.server";
import { localize } from "~/i18n/languages";
import { anyText, id, optional } from "~/platform/input/fields.server";
import { excerpt } from "~/platform/one-line";
import { pagingFields } from "~/platform/paging/fields.server";
import { mapPage, paginate } from "~/platform/paging/paginate.server";
import { nameOf } from "./records.server";

function mentions(word: string): SQL {
  const { firstName, lastName, email, phone, message } = inquiries;
  const said = sql`concat_ws(' ', ${firstName}, ${lastName}, ${email}, ${phone}, ${message})`;
  return holdsText(said, word);
}

/** With no status, those that are still open. */
export const listInquiries = defineOperation({
  needs: "inquiries:list",
  input: z.object({
    ...pagingFields,
    q: optional(anyText(200)),
    status: optional(z.enum(inquiryStatuses)),
    assignedTo: assigneeFilter,
    sourceId: optional(id),
  }),

  async run({ db, actor, language }, { q, status, assignedTo, sourceId, ...paging }) {
    const where = and(
      inquiryVisibleTo(actor),
      status ? eq(inquiries.status, status) : isOpenInquiry,
      isAssignedTo(inquiries.assignedTo, assignedTo, actor),
      sourceId ? eq(inquiries.sourceId, sourceId) : undefined,
      ...(q?.split(/\s+/).map(mentions) ?? []),
    );
    const page = await paginate(db, {
      paging,
      order: { key: inquiries.createdAt, id: inquiries.id, descending: true },
      select: (within) =>
        db
          .select({ inquiry: inquiries, assignee: users.name, sourceNames: leadSources.names })
          .from(inquiries)
          .leftJoin(users, eq(users.id, inquiries.assignedTo))
          .leftJoin(leadSources, eq(leadSources.id, inquiries.sourceId))
          .where(and(where, within)),
      placeOf: ({ inquiry }) => [inquiry.createdAt, inquiry.id],
    });

    return mapPage(page, ({ inquiry, assignee, sourceNames }) => ({
      id: inquiry.id,
      name: nameOf(inquiry),
      contactId: inquiry.contactId,
      email: inquiry.email,
      phone: inquiry.phone,
      message: inquiry.message,
      gist: excerpt(inquiry.message ?? inquiry.email ?? formatPhone(inquiry.phone ?? "")),
      status: inquiry.status,
      assignee,
      source: sourceNames && localize(sourceNames, language),
      createdAt: inquiry.createdAt.toISOString(),
    }));
  },
});

export const listNewInquiries = defineOperation({
  needs: "inquiries:list",
  input: noInput,
  run: (context) => listInquiries(context, { status: "new", size: 5 }),
});
