/** A customer's own choice of notices by WhatsApp. It is offered only on a number that is known to be theirs. */
import { z } from "zod";
import { ownContactId } from "~/access/actor";
import { defineOperation, noInput, type Context } from "~/access/operation.server";
import { formatPhone } from "~/features/contacts/phones.server";
import { flag } from "~/platform/input/fields.server";
import { found } from "~/platform/refusal";
import { transact } from "~/platform/transact.server";
import { setNotices } from "./line.server";
import { toPhone } from "./numbers";
import { lockLine, selectNumbersOf, type NumberRow } from "./records.server";

async function listOwnNumbers({ db, actor, settings }: Context): Promise<NumberRow[]> {
  const rows = settings.whatsapp ? await selectNumbersOf(db, ownContactId(actor)) : [];
  return rows.map(({ number }) => number).filter(({ proof, getsNotices }) => proof ?? getsNotices);
}

export const getOwnNotices = defineOperation({
  needs: "portal",
  input: noInput,

  async run(context) {
    const numbers = await listOwnNumbers(context);
    const number = numbers.find(({ getsNotices }) => getsNotices) ?? numbers[0];
    if (!number) return null;
    const name = number.waId ? formatPhone(toPhone(number.waId)) : number.username;
    return { name, getsNotices: number.getsNotices, isOptedOut: number.optedOutAt !== null };
  },
});

export const chooseOwnNotices = defineOperation({
  needs: "portal",
  input: z.object({ getsNotices: flag }),

  run: (context, { getsNotices }) =>
    transact(context.db, async (tx) => {
      const numbers = await listOwnNumbers({ ...context, db: tx });
      for (const { chatId } of getsNotices ? [found(numbers)] : numbers)
        await setNotices(tx, context, await lockLine(tx, chatId), getsNotices);
    }),
});
