/** Tasks and meetings may concern no contact. Such a one is the office's, and no rule hides it from staff. */
import { isNull, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import { isStaff, type Actor } from "~/access/actor";
import { visibleTo } from "~/access/visibility.server";

const orOffices = (contactId: SQLWrapper, ofContact: SQL): SQL => sql`(${isNull(contactId)} or ${ofContact})`;

export const workVisibleTo = (actor: Actor, contactId: SQLWrapper): SQL =>
  isStaff(actor) ? orOffices(contactId, visibleTo(actor, contactId)) : visibleTo(actor, contactId);
