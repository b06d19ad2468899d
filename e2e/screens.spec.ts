import { findDemoCase, open, phone, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

const staffScreens = ({ contactId, proceedingId, templateId, stepId, chatId, documentId }) => [
  "/example",
  "/admin/customers",
  `/admin/customers/${contactId}`,
  `/admin/customers/${contactId}?tab=documents`,
  `/admin/customers/${contactId}?dialog=linkRelative`,
  `/admin/customers/${contactId}/edit`,
  "/admin/proceedings",
  "/admin/proceedings/board",
  `/admin/proceedings/templates/${templateId}`,
  `/admin/proceedings/${proceedingId}/steps`,
  `/admin/proceedings/${proceedingId}/steps?dialog=complete.${stepId}`,
  "/admin/documents",
  "/admin/documents/types",
  `/admin/documents/${documentId}`,
  `/admin/chat/${chatId}`,
  "/admin/saved-replies",
  "/admin/settings/whatsapp",
  "/admin/search?query=gomez",
  "/admin/shortcuts?dialog=add",
  "/admin/profile",
  "/admin/notifications",
  "/admin/notifications/choices",
  "/admin/questions?dialog=new",
  "/admin/form-categories",
  "/admin/rating-matrix",
  "/nowhere",
];

const portalScreens = [
  "/app",
  "/app/proceedings",
  "/app/chat",
  "/app/account",
  "/app/profile",
  "/app/notifications",
];
const publicScreens = ["/home", "/sign-in", "/sign-up", "/login", "/auth/set-password", "/send-again"];

async function expectSound(page, path) {
  await open(page, path);
  await expectSoundNow(page, path);
}

// Other tests check their screens on a laptop, in the light. `npm run test:screens` checks every view in every way.
test("the main screens pass axe and fit a phone, in the dark", async ({ demo, signedInAs, openBrowser }) => {
  const [staff, customer] = [await signedInAs("admin", phone), await signedInAs("customer", phone)];
  const guest = await openBrowser({ baseURL: demo.url, ...phone });
  async function chooseScheme(scheme) {
    const form = { intent: "scheme", scheme };
    for (const page of [staff, customer, guest])
      await page.request.post("/preferences", { form, headers: { Origin: demo.url } });
  }
  await chooseScheme("dark");

  for (const path of staffScreens(await findDemoCase(staff))) await expectSound(staff, path);
  for (const path of portalScreens) await expectSound(customer, path);
  for (const path of publicScreens) await expectSound(guest, path);
  await chooseScheme("light");
});
