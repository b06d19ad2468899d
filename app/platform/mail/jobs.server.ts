import { eq } from "drizzle-orm";
import { z } from "zod";
import { mails } from "~db/schema/mails";
import { outreach } from "~db/schema/outreach";
import { getFirm } from "../firm.server";
import { defineJob, enqueue, type Job } from "../queue/jobs.server";
import { handOver } from "./smtp.server";
import { abandonMails, claimMails, keepBack, markNotTaken, markSent } from "./states.server";

const oneMail = z.object({ mailId: z.uuid(), isByHand: z.boolean().optional() });

export const sendMail: Job<typeof oneMail> = defineJob({
  name: "sendMail",
  payload: oneMail,

  async run({ db, settings, now }, { mailId, isByHand }) {
    // A workflow's or a campaign's, when it is sent again from the outbox, must still pass their checks.
    if ((await db.$count(outreach, eq(outreach.mailId, mailId))) > 0) return;

    const which = eq(mails.id, mailId);
    await abandonMails(db, which);
    if (!settings.mail) return keepBack(db, which, "unsent");

    const firm = await getFirm(db);
    const [mail] = await claimMails(db, which);
    if (!mail) return;

    const outcome = await handOver(settings.mail, firm.companyName, { ...mail, isByHand });
    if (outcome.status === "sent") return markSent(db, which, now());
    await db.transaction(async (tx) => {
      const runAt = await markNotTaken(tx, mail, outcome, now());
      if (runAt) await enqueue(tx, sendMail, { mailId, isByHand }, { runAt });
    });
  },
});
