import type { Transaction } from "~db/client.server";
import type { Visit } from "~/access/operation.server";
import { openGeneralChat } from "~/features/chats/open-chats.server";
import type { ContactRow } from "~/features/contacts/records.server";
import { issueLink } from "~/features/users/account-mails.server";
import { findPortalAccount, savePortalAccount } from "~/features/users/portal-accounts.server";

/** A contact who has no account gets one, with no email. The caller has found the number to be their own. */
export async function issueSignInLink(
  tx: Transaction,
  visit: Visit,
  contact: ContactRow,
  kind: "signIn" | "awayReply",
): Promise<string> {
  const account =
    (await findPortalAccount(tx, contact.id)) ?? (await savePortalAccount(tx, contact, {}, visit.now()));
  await openGeneralChat(tx, contact.id, visit.now());
  return issueLink(tx, visit, account.id, kind);
}
