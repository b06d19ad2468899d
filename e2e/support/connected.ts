import { expect } from "@playwright/test";
import { startGoogle } from "../../test/support/google";
import { linkIn, startSmtp } from "../../test/support/smtp";
import { test as base, firstRunLink } from "./fixtures";
import { withInstallation } from "./installation";

const owner = { email: "duena@example.com", password: "la contraseña de la dueña" };

export const test = base.extend({
  /** An empty firm with an administrator, a real mail server and a stand-in for Google. */
  firm: [
    async ({ playwright }, use) => {
      const [smtp, google] = [await startSmtp(), await startGoogle()];
      const outside = {
        SMTP_URL: smtp.url,
        GOOGLE_CLIENT_ID: google.clientId,
        GOOGLE_CLIENT_SECRET: google.clientSecret,
        GOOGLE_DISCOVERY_URL: google.discoveryUrl,
      };

      async function mailTo(address, subject) {
        const find = () => smtp.mailsTo(address).findLast((mail) => mail.subject.includes(subject));
        await expect.poll(find).toBeDefined();
        return find();
      }

      const linkMailedTo = async (address, subject) => linkIn(await mailTo(address, subject));

      async function setUp(installation) {
        const { url: baseURL, ready } = installation;
        const extraHTTPHeaders = { Origin: baseURL, "Accept-Language": "es" };
        const asOwner = await playwright.request.newContext({ baseURL, extraHTTPHeaders });
        await asOwner.post(ready, { form: { ...owner, firstName: "Carolina" } });
        await use({ ...installation, google, mailTo, linkMailedTo, asOwner });
      }

      await withInstallation(["start"], firstRunLink, setUp, outside);
      google.stop();
      await smtp.stop();
    },
    { scope: "worker", timeout: 240_000 },
  ],

  async asOwner({ firm, openBrowser }, use) {
    await use(async () =>
      openBrowser({ baseURL: firm.url, storageState: await firm.asOwner.storageState() }),
    );
  },

  /** A browser in which a new member of staff has just accepted their invitation. */
  async aColleague({ firm, openBrowser }, use) {
    await use(async ({ password, kind = "staff", ...options }) => {
      const email = `${crypto.randomUUID()}@example.com`;
      await firm.asOwner.post("/admin/users", { form: { intent: "invite", email, kind, firstName: "Nora" } });
      const page = await openBrowser({ baseURL: firm.url, ...options });
      const link = await firm.linkMailedTo(email, "Su invitación");
      await page.request.post(link, { form: { password }, headers: { Origin: firm.url } });
      return { page, email };
    });
  },
});
