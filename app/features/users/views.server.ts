import { eq } from "drizzle-orm";
import { z } from "zod";
import type { Database } from "~db/client.server";
import { contacts } from "~db/schema/contacts";
import { users } from "~db/schema/users";
import { userStatuses } from "~db/vocabulary";
import { found } from "~/platform/refusal";

export const namedView = z.object({ id: z.string(), name: z.string() });

export const userView = namedView.extend({
  username: z.string().nullable(),
  email: z.string().nullable(),
  firstName: z.string(),
  lastName: z.string().nullable(),
  type: z.enum(["ADMINISTRATOR", "USER", "LEAD", "CUSTOMER"]),
  avatar: z.string().nullable(),
  status: z.enum(userStatuses),
  administratorId: z.string().nullable(),
  contactsId: z.string().nullable(),
});
export type UserView = z.infer<typeof userView>;

/** The file's id is in the address so that a new picture is never taken for the old one. */
export const avatarUrl = ({ id, avatarId }: { id: string; avatarId: string | null }): string | null =>
  avatarId && `/api/v1/users/${id}/avatar/${avatarId}`;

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
    avatar: avatarUrl(user),
    status: user.status,
    administratorId: user.administratorId,
    contactsId: user.contactId,
  };
}
