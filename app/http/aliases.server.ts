import { redirect } from "@remix-run/node";
import { and, inArray } from "drizzle-orm";
import { contactAliases } from "~db/schema/merges";
import type { Visit } from "~/access/operation.server";
import { visibleTo } from "~/access/visibility.server";
import type { Asking } from "./asking";

const anyId = /[0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12}/g;

/** For a request that found nothing: the same address with the survivor's id, if it named a merged contact. */
export async function followAlias({ db, actor }: Visit, request: Asking): Promise<Response | null> {
  const { pathname, searchParams } = new URL(request.url);
  searchParams.delete("_data");
  const address = searchParams.size > 0 ? `${pathname}?${searchParams.toString()}` : pathname;
  const named = address.match(anyId);
  if (!actor || !named) return null;

  const [alias] = await db
    .select()
    .from(contactAliases)
    .where(and(inArray(contactAliases.oldId, named), visibleTo(actor, contactAliases.contactId)));
  return alias ? redirect(address.replaceAll(alias.oldId, alias.contactId), 308) : null;
}
