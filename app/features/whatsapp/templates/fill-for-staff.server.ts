import type { Context } from "~/access/operation.server";
import { readVariables } from "~/features/inbox/case.server";
import { getAccount } from "../records.server";
import { bindValues, signInMark, slotsOf, type TemplateRow } from "./slots";

/** How templates start out for staff. A value that would be a guess is left for them to type. */
export async function prepareFilling(context: Context, contactId: string) {
  const { variables, language } = await readVariables(context, contactId);
  const { approved, rejected, requested, signIn } = (await getAccount(context.db)).noticeTemplates;
  // A lead who gave WhatsApp no name is listed under their phone.
  const names = /\p{L}/u.test(variables["customer.name"] ?? "")
    ? {}
    : { "customer.name": "", "customer.firstName": "" };

  function fill(template: TemplateRow) {
    const { name, parts, bindings } = template;
    // The contact's documents are those still missing, which is not what a decision speaks of.
    const isDecision = (name === approved || name === rejected) && name !== requested;
    const values = bindValues(template, { ...variables, ...names, ...(isDecision && { documents: "" }) });
    const links = slotsOf(parts).filter(({ key }) => bindings[key] === "link");
    for (const { key, start } of links) {
      if (name === signIn) values[key] = signInMark;
      else if (!values[key]?.startsWith(start)) values[key] = "";
    }
    return { values, signsIn: name === signIn };
  }
  return { language, fill };
}
