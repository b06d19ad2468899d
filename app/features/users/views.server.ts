import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { found } from "~/platform/refusal";

export const namedView = z.object({ id: z.string(), name: z.string() });

export const userView = namedView.extend({
  username: z.string().nullable(),
  email: z.string().nullable(),
  firstName: z.string(),
  lastName: z.string().nullable(),
  type: z.enum(["ADMINISTRATOR", "USER", "LEAD", "CUSTOMER"]),
  avatar: z.string().nullable(),
  status: z.string(),
  administratorId: z.string().nullable(),
  contactsId: z.string().nullable(),
});
export type UserView = z.infer<typeof userView>;

const types = { administrator: "ADMINISTRATOR", staff: "USER", lead: "LEAD", customer: "CUSTOMER" } as const;

export async function getUserView(db: Database, userId: string): Promise<UserView> {
  const { user, contactType } = found(
    await db
      .select({ user: users, contactType: contacts.type })
      .from(users)
      .leftJoin(contacts, eq(contacts.id, users.contactId))
      .where(eq(users.id, userId)),
  );
  return {
    id: user.id,
    name: user.name,
    username: user.username ?? user.email,
    email: user.email,
    firstName: user.firstName,
    lastName: user.lastName,
    type: types[user.kind === "portal" ? (contactType ?? "lead") : user.kind],
    avatar: null,
    status: "online",
    administratorId: user.administratorId,
    contactsId: user.contactId,
  };
}
