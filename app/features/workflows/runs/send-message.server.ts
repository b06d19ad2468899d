import type { Transaction } from "~db/client.server";
import type { Context } from "~/access/operation.server";
import { selectTemplate } from "~/features/mail-templates/records.server";
import { reachOut, type Content } from "~/features/outreach/reach-out.server";
import type { Obstacle } from "~/features/outreach/reasons";
import type { ActionOf } from "../kinds";
import type { RunRow } from "./records.server";
import { fail, next, type Step } from "./steps.server";
import { readWatchValues } from "./watch-values.server";

/** These are the firm's to mend, so the run waits for a retry. Any other is the contact's wish, or their lack of an address. */
const faults: Obstacle[] = ["noTemplate", "notConnected"];

async function contentOf(tx: Transaction, action: ActionOf<"mail" | "whatsapp">): Promise<Content | null> {
  if (action.kind === "whatsapp") return { channel: "whatsapp", template: action.whatsappTemplate };
  const [wording] = await selectTemplate(tx, action.mailTemplateId);
  return wording ? { channel: "email", wording } : null;
}

export async function sendMessage(
  tx: Transaction,
  context: Context,
  { occasion }: RunRow,
  contactId: string,
  action: ActionOf<"mail" | "whatsapp">,
): Promise<Step> {
  const content = await contentOf(tx, action);
  if (!content) return fail("noTemplate");

  const variables = await readWatchValues(tx, occasion);
  const outcome = await reachOut(tx, context, {
    contactId,
    purpose: action.purpose,
    content,
    about: occasion,
    variables,
  });
  if (outcome.status === "queued") return next("queued", { outreachId: outcome.outreachId });
  if (outcome.status === "later")
    return { then: "again", at: outcome.until, note: { code: "later", values: { reason: outcome.reason } } };
  if (outcome.reason === "missingValues") return fail("lacking", outcome.values);
  return (faults.includes(outcome.reason) ? fail : next)("refused", { reason: outcome.reason });
}
