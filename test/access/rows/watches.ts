import { afterAll } from "vitest";
import { createWatch } from "~/features/watches/save-watch.server";
import { getRuntime } from "~/platform/runtime.server";
import { startSite } from "../../support/pages";
import { administrators, advisers } from "../answers";

const { settings } = getRuntime();
let site;

afterAll(async () => {
  settings.outboundAllowed = [];
  await site?.stop();
});

export async function prepare({ actors }) {
  site = await startSite();
  settings.outboundAllowed = ["127.0.0.1"];
  const watchUrl = site.publish("/times", "Visa: 30 days", { "Content-Type": "text/plain" });
  return { watchUrl, ...(await createWatch(actors.admin, { url: watchUrl, everyMinutes: 60 })) };
}

export const pages = {
  "/admin/scrapy": advisers,
  "/admin/scrapy/new": administrators,
  "/admin/scrapy/:watchId": advisers,
  "/admin/scrapy/:watchId/edit": administrators,
};

const watchForms = {
  previewWatch: [administrators, { url: ":watchUrl" }],
  saveWatch: [administrators, { url: ":watchUrl", everyMinutes: "60" }],
};

export const forms = {
  "/admin/scrapy/new": watchForms,
  "/admin/scrapy/:watchId": {
    checkWatch: [administrators],
    followWatch: [advisers],
    unfollowWatch: [advisers],
    pauseWatch: [administrators],
    resumeWatch: [administrators],
    deleteWatch: [administrators],
  },
  "/admin/scrapy/:watchId/edit": watchForms,
};
