import { eq } from "drizzle-orm";
import { only } from "~db/client.server";
import { imports } from "~db/schema/imports";
import { notify } from "~/features/notifications/notify.server";
import { defineSubscriber } from "~/platform/events/drain.server";
import { rowsAtOnce } from "./records.server";

/** The author of a long import has gone on to other things. */
export const tellAuthorOfImport = defineSubscriber({
  on: ["import.finished"],

  async react(tx, event) {
    const { id, userId, fileName, rowCount } = only(
      await tx.select().from(imports).where(eq(imports.id, event.importId)),
    );
    if (rowCount <= rowsAtOnce) return;
    await notify(
      tx,
      { ...event, contactId: null, actorId: null },
      { rule: "importFinished", userId, link: `/admin/customers/imports/${id}`, describe: () => fileName },
    );
  },
});
