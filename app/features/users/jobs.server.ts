import { lt } from "drizzle-orm";
import { z } from "zod";
import { oneTimeTokens, sessions } from "~db/schema/users";
import { defineJob } from "~/platform/queue/jobs.server";
import { mailRequestedLink } from "./links/request.server";

const pruneCredentials = defineJob({
  name: "pruneCredentials",
  payload: z.unknown(),
  schedule: "40 7 * * *",

  async run({ db, now }) {
    await db.delete(sessions).where(lt(sessions.expiresAt, now()));
    await db.delete(oneTimeTokens).where(lt(oneTimeTokens.expiresAt, now()));
  },
});

export const userJobs = [pruneCredentials, mailRequestedLink];
