import { redirect } from "@remix-run/node";
import { homeOf } from "~/http/areas.server";
import { loadPage } from "~/http/page.server";

export const loader = loadPage("open", {
  never({ actor }) {
    throw redirect(actor ? homeOf(actor) : "/sign-in");
  },
});
