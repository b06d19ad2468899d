import { expect } from "@playwright/test";
import { makePdf } from "../test/support/specimens";
import { fill, findDemoCase, open, phone, press, test } from "./support/fixtures";

test("a message shows at once as pending, and is sent once when the connection returns", async ({
  signedInAs,
}) => {
  const page = await signedInAs("customer", phone);
  await open(page, "/app/chat");
  let isDown = true;
  let tries = 0;
  await page.route(/\/messages$/, async (route) => {
    if (isDown) return route.abort();
    if (++tries > 1) return route.fallback();
    // The server takes the message, and its answer is lost.
    await route.fetch();
    await route.abort();
  });
  const log = page.getByRole("log");

  await fill(page, "Escriba un mensaje", "Desde el bus");
  await press(page, "Enviar");
  await expect(page.getByLabel("Escriba un mensaje")).toBeEmpty();
  await expect(log.getByRole("img", { name: "Pendiente" })).toBeVisible();

  isDown = false;
  await expect.poll(() => tries).toBe(2);
  await expect(log.getByRole("img", { name: "Pendiente" })).toBeHidden();
  await page.reload();
  await expect(log.getByText("Desde el bus")).toHaveCount(1);
});

test("a slow upload is not cut off by sending another document", async ({ signedInAs }) => {
  const page = await signedInAs("customer", phone);
  await open(page, "/app");
  const held = [];
  await page.route(/_data=/, (route) =>
    route.request().method() === "POST" ? held.push(route) : route.fallback(),
  );

  const items = page.getByRole("listitem", { name: /^(Extractos|Registro)/ });
  for (const item of await items.all()) {
    await item
      .getByLabel("Elegir archivo")
      .setInputFiles({ name: "a.pdf", mimeType: "application/pdf", buffer: await makePdf() });
    await press(item, "Enviar documento");
  }
  await expect.poll(() => held.length).toBe(2);
  for (const route of held) await route.fallback();
  await expect(items).toHaveCount(0);
});

test("pages work while realtime is down, and catch up by themselves when it is back", async ({
  demo,
  signedInAs,
}) => {
  const [staff, customer] = [await signedInAs("north"), await signedInAs("customer", phone)];
  await open(staff, `/admin/chat/${(await findDemoCase(staff)).chatId}`);
  await open(customer, "/app/proceedings");
  async function say(text) {
    await fill(staff, "Escriba un mensaje", text);
    await staff.keyboard.press("Enter");
    await expect(staff.getByLabel("Escriba un mensaje")).toBeEmpty();
  }
  await say("Aviso 1");
  await expect(customer.getByText("Aviso 1")).toBeVisible();

  // Stopped first, so that the supervisor cannot bring it back before the messages are written.
  const { pid } = JSON.parse(demo.run.output.match(/.*Realtime is listening.*/g).at(-1));
  process.kill(pid, "SIGSTOP");
  try {
    await say("Aviso 2");
    await say("Aviso 3");
    await expect(staff.getByRole("log").getByText(/^Aviso/)).toHaveCount(3);
  } finally {
    process.kill(pid, "SIGKILL");
  }
  await expect(customer.getByText(/^Aviso/)).toHaveText(["Aviso 1", "Aviso 2", "Aviso 3"], {
    timeout: 60_000,
  });
});
