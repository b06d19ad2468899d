import { v7 as newId } from "uuid";
import type { Transaction } from "~db/client.server";
import type { Visit } from "~/access/operation.server";
import { inOneList } from "~/features/inbox/case.server";
import { composeLetter, type Wording } from "~/features/mail-templates/compose.server";
import { wordNames } from "~/features/mail-templates/read-values.server";
import { languageOfAbsent } from "~/features/notifications/readers.server";
import { storeMails, type Addressed } from "~/platform/mail/queue.server";
import type { Courier } from "./courier.server";
import type { Purpose } from "./reasons";
import { wakeMailLane } from "./send-mails.server";
import { unsubscribeLink } from "./unsubscribe.server";

export function mailCourier(tx: Transaction, visit: Visit, purpose: Purpose, wording: Wording): Courier {
  const written: Addressed[] = [];
  return {
    purpose,

    async write({ contactId, outreachId, matchKey, person, ...options }) {
      const { letter, missing } = await composeLetter(visit, wording, contactId, {
        ...options,
        language: options.language ?? languageOfAbsent(person.language, visit.firm),
        variables: { ...wordNames(person), ...options.variables },
      });
      if (missing.length > 0)
        return {
          status: "refused",
          reason: "missingValues",
          values: { names: inOneList(missing, visit.language) },
        };

      const unsubscribe =
        purpose === "service" ? undefined : await unsubscribeLink(visit, letter.language, outreachId);
      const mailId = newId();
      const toAddress = matchKey.slice("email:".length);
      written.push({
        id: mailId,
        contactId,
        toAddress,
        toName: person.name,
        letter: { ...letter, unsubscribe },
      });
      return { mailId, messageId: null };
    },

    async dispatch() {
      if (written.length === 0) return;
      await storeMails(tx, visit.firm, written, visit.now());
      await wakeMailLane(tx);
    },
  };
}
