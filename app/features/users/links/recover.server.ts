import { and, eq } from "drizzle-orm";
import { users } from "~db/schema/users";
import { visitAsSystem } from "~/access/operation.server";
import { recordEvent } from "~/platform/events/record.server";
import type { Services } from "~/platform/runtime.server";
import { transact } from "~/platform/transact.server";
import { issueLink } from "../account-mails.server";
import { hasEmail } from "../emails.server";
import { removeTwoFactor } from "../two-factor/remove.server";

const isAdministrator = eq(users.kind, "administrator");

export const listAdministrators = ({ db }: Services) =>
  db.select({ name: users.name, email: users.email }).from(users).where(isAdministrator).orderBy(users.name);

/** For the operator, who has the database anyway. It answers a link that sets a password, or null. */
export async function recoverAdministrator(services: Services, email: string): Promise<string | null> {
  const visit = await visitAsSystem(services);
  return transact(services.db, async (tx) => {
    const [user] = await tx
      .update(users)
      .set({ deactivatedAt: null })
      .where(and(isAdministrator, hasEmail(email.toLowerCase())))
      .returning({ id: users.id });
    if (!user) return null;

    await removeTwoFactor(tx, visit, user.id);
    await recordEvent(tx, visit, { type: "user.recovered", userId: user.id });
    return issueLink(tx, visit, user.id, "recovery");
  });
}
