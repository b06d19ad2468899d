import { eq } from "drizzle-orm";
import { z } from "zod";
import { contactShares, groups } from "~db/schema/access";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { defineStatement } from "~db/statement";
import { can } from "~/access/actor";
import { defineOperation } from "~/access/operation.server";
import { asViewer } from "~/access/visibility.server";
import { findPortalAccount } from "~/features/users/portal-accounts.server";
import { id } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { countryName } from "./countries.server";
import { formatPhone } from "./phones.server";
import { describePipeline } from "./pipeline.server";
import {
  detailLists,
  findVisibleContact,
  isWantedAndVisible,
  readDetails,
  toDetails,
} from "./records.server";
import { toContactView, viewOf } from "./views.server";

export const oneContact = z.object({ contactId: id });

const selectWhole = defineStatement((db) =>
  db
    .select({ row: contacts, lists: detailLists, owner: { id: users.id, name: users.name } })
    .from(contacts)
    .leftJoin(users, eq(users.id, contacts.assignedTo))
    .where(isWantedAndVisible),
);

export const getContact = defineOperation({
  needs: "customers:list",
  input: oneContact,

  async run({ db, actor }, { contactId }) {
    const { row, lists, owner } = found(await selectWhole(db, { contactId, ...asViewer(actor) }));
    return viewOf(row, toDetails(row, lists), owner);
  },
});

/** The contact as its page shows it: worded for the reader, with who else can get at it. */
export const getContactProfile = defineOperation({
  needs: "customers:list",
  input: oneContact,

  async run({ db, actor, language }, { contactId }) {
    const row = await findVisibleContact(db, actor, contactId);
    const [details, pipeline, portalAccount, sharedWith] = await Promise.all([
      readDetails(db, row),
      describePipeline({ db, language }, row),
      findPortalAccount(db, contactId),
      db
        .select({ id: groups.id, name: groups.name })
        .from(contactShares)
        .innerJoin(groups, eq(groups.id, contactShares.groupId))
        .where(eq(contactShares.contactId, contactId))
        .orderBy(groups.name),
    ]);
    return {
      ...(await toContactView(db, row, details)),
      details,
      erasure: row.restrictedAt && { isDone: row.erasedAt !== null, keepUntil: row.keepUntil },
      standing: row.verdict && can(actor, "answers:list") ? { verdict: row.verdict, total: row.score } : null,
      displayPhones: details.phones.map(formatPhone),
      nationalityName: details.nationality && countryName(details.nationality, language),
      pipeline,
      portalAccount,
      sharedWith,
    };
  },
});
