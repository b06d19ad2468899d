import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { mailAccounts, type Correspondent } from "~db/schema/mailbox";
import { users } from "~db/schema/users";
import type { Context } from "~/access/operation.server";

export interface Sender {
  /** As colleagues know them. */
  inside: Correspondent;
  /** As their own account sends, if they have one. */
  outside: Correspondent | null;
}

export async function findSender({ db, actor }: Context): Promise<Sender> {
  const { name, email, address } = only(
    await db
      .select({ name: users.name, email: users.email, address: mailAccounts.address })
      .from(users)
      .leftJoin(mailAccounts, eq(mailAccounts.ownerId, users.id))
      .where(eq(users.id, actor.userId)),
  );
  return {
    inside: { name, address: email?.toLowerCase() ?? "" },
    outside: address ? { name, address } : null,
  };
}
