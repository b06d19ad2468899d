/** A customer answers for their own file. Staff name the contact whom they answer for. */
import { z } from "zod";
import { isStaff, ownContactId, type Actor } from "~/access/actor";
import { id, optional } from "~/platform/input/fields.server";
import { invalidField } from "~/platform/refusal";

export const whose = z.object({ contactId: optional(id).describe("For staff: whom they answer for") });

export function contactIdOf(actor: Actor, contactId?: string | null): string {
  if (!contactId && isStaff(actor)) throw invalidField("contactId", "input.required");
  return contactId ?? ownContactId(actor);
}
