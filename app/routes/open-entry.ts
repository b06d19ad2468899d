import { redirect } from "@remix-run/node";
import { openEntry } from "~/features/notifications/change-entries.server";
import { loadPage } from "~/http/page.server";

// A GET, because a push and a link can send nothing else. No other site can know an entry's id.
export const loader = loadPage("signed-in", {
  async never(visit, input) {
    throw redirect(await openEntry(visit, input));
  },
});
