import { expect } from "@playwright/test";
import { TOTP } from "otpauth";
import { makePhoto } from "../test/support/specimens";
import { test } from "./support/connected";
import { fill, follow, laptop, open, phone, press, submitDialog } from "./support/fixtures";
import { runTramite } from "./support/installation";

const password = "una frase larga y fácil";
const heading = (page, name) => expect(page.getByRole("heading", { name, exact: true })).toBeVisible();

async function signIn(page, email, typed = password) {
  await fill(page, "Correo electrónico", email);
  await fill(page, "Contraseña", typed);
  await press(page, "Iniciar sesión");
}

async function signOut(page) {
  await page.goto("/sign-out");
  await press(page, "Cerrar sesión");
  await heading(page, "Inicie sesión");
}

for (const javaScriptEnabled of [true, false]) {
  const script = javaScriptEnabled ? "with" : "without";

  test(`a lead signs up, comes back by link and resets a password, ${script} JavaScript`, async ({
    firm,
    openBrowser,
  }) => {
    const email = `nueva.${script}@example.com`;
    const page = await openBrowser({ ...phone, baseURL: firm.url, javaScriptEnabled });

    await test.step("signing up asks for consent, and keeps what was typed", async () => {
      await open(page, "/sign-up");
      await fill(page, "Nombres", "Valentina");
      await fill(page, "Correo electrónico", email);
      await page.getByLabel("WhatsApp").check();
      await press(page, "Crear una cuenta");
      await expect(page.getByText("No podemos continuar sin su autorización.")).toBeVisible();

      await page.getByLabel("Lo he leído").check();
      if (javaScriptEnabled) await expect(page.getByText("Verificación antispam superada")).toBeVisible();
      await press(page, "Crear una cuenta");
      await heading(page, "Confirme su correo");
    });

    await test.step("the mailed link opens the portal, with the consents on record", async () => {
      await open(page, await firm.linkMailedTo(email, "Confirme su correo"));
      await press(page, "Confirmar y entrar");
      await page.getByRole("dialog").getByText("Continuar").click();
      await expect(page.getByRole("dialog")).toBeHidden();
      await open(page, "/app/profile");
      await expect(page.getByText("Autorizó el tratamiento de sus datos")).toBeVisible();
      await expect(page.getByLabel("WhatsApp")).toBeChecked();

      await fill(page, "Ciudad", "Pasto");
      await press(page.getByRole("region", { name: "Sus datos" }), "Guardar");
      await expect(page.getByText("Cambios guardados.")).toBeVisible();
      await signOut(page);
    });

    await test.step("a sign-in link leads back to the page that was wanted", async () => {
      await open(page, "/app/profile");
      await follow(page, "Entrar con un enlace");
      await heading(page, "Entre sin contraseña");
      await fill(page, "Correo electrónico", email);
      await press(page, "Enviarme el enlace");
      await expect(page.getByText("el enlace va en camino")).toBeVisible();
      await open(page, await firm.linkMailedTo(email, "Su enlace para entrar"));
      await press(page, "Entrar");
      await expect(page.getByLabel("Ciudad")).toHaveValue("Pasto");
      await signOut(page);
    });

    await test.step("a forgotten password is replaced", async () => {
      await follow(page, "¿Olvidó su contraseña?");
      await heading(page, "¿Olvidó su contraseña?");
      await fill(page, "Correo electrónico", email);
      await press(page, "Enviarme el enlace");
      const link = await firm.linkMailedTo(email, "Restablezca su contraseña");
      await open(page, link);
      await fill(page, "Contraseña", password);
      await press(page, "Guardar la contraseña");
      await heading(page, "Inicie sesión");
      await signIn(page, email);
      await heading(page, "Hola, Valentina");

      await page.goto(link);
      await heading(page, "Necesita un enlace vigente");
    });
  });

  test(`staff turn on codes, lock, and come back with a recovery code, ${script} JavaScript`, async ({
    aColleague,
  }) => {
    const { page, email } = await aColleague({ password, javaScriptEnabled });
    await open(page, "/admin/profile");
    await press(page, "Activar");
    const app = new TOTP({ secret: await page.getByLabel("Clave").inputValue() });
    await fill(page, "Código", app.generate());
    await press(page, "Activar");
    const codes = page.getByRole("list", { name: "Códigos de recuperación" }).getByRole("listitem");
    await expect(codes).toHaveCount(10);
    const recoveryCode = await codes.first().textContent();
    await follow(page, "Continuar");
    await expect(page.getByText("Le quedan 10 códigos")).toBeVisible();

    await open(page, "/unlock-session");
    await press(page, "Bloquearla ahora");
    await heading(page, "Su sesión está bloqueada");
    await open(page, "/admin/profile");
    await fill(page, "Contraseña", password);
    await press(page, "Desbloquear");
    await heading(page, "Perfil");

    await signOut(page);
    await open(page, "/admin/profile");
    await signIn(page, email);
    await fill(page, "Código", recoveryCode);
    await press(page, "Continuar");
    await expect(page.getByText("Le quedan 9 códigos")).toBeVisible();
  });
}

test("staff look after their profile, tokens and devices", async ({ firm, aColleague, openBrowser }) => {
  const { page, email } = await aColleague({ password });
  const otherDevice = await openBrowser({ ...laptop, baseURL: firm.url });
  await open(otherDevice, "/admin/sign-in");
  await signIn(otherDevice, email);
  await expect(otherDevice).toHaveURL(/example/);

  await open(page, "/admin/profile");
  await follow(page, "Agregar una foto");
  await page
    .getByLabel("Elegir archivo")
    .setInputFiles({ name: "yo.jpg", mimeType: "image/jpeg", buffer: await makePhoto() });
  await submitDialog(page);
  await expect(page.getByRole("region", { name: "Sus datos" }).locator("img")).toHaveJSProperty(
    "naturalWidth",
    192,
  );

  await follow(page, "Nuevo token");
  await fill(page.getByRole("dialog"), "Nombre", "Informes");
  await press(page, "Crear el token");
  const headers = { Authorization: `Bearer ${await page.getByLabel("Token", { exact: true }).inputValue()}` };
  const isTokenGood = async () => (await page.request.get("/api/auth/check", { headers })).json();
  expect(await isTokenGood()).toBe(true);
  await follow(page, "Listo");
  await follow(page, "Revocar: Informes");
  await submitDialog(page, "Revocar");
  expect(await isTokenGood()).toBe(false);

  await press(page, "Cerrar esa sesión");
  await otherDevice.bringToFront();
  await heading(otherDevice, "Inicie sesión");

  await page.getByLabel("Idioma de pantallas").selectOption("fr");
  await press(page.getByRole("region", { name: "Idioma y hora" }), "Guardar");
  await heading(page, "Langue et heure");
});

test("a lock from another tab hides the page, and gives back what was being typed", async ({
  firm,
  aColleague,
}) => {
  const { page } = await aColleague({ password });
  await open(page, "/admin/profile");
  await fill(page, "Apellidos", "A medio escrib");
  await page.request.post("/unlock-session", { form: { intent: "lock" }, headers: { Origin: firm.url } });
  await heading(page, "Su sesión está bloqueada");

  await fill(page, "Contraseña", password);
  await press(page, "Desbloquear");
  await expect(page.getByLabel("Apellidos")).toHaveValue("A medio escrib");
});

test("a newcomer signs up with Google, and then signs in with it", async ({ firm, openBrowser }) => {
  firm.google.account = { sub: "42", email: "camilo@gmail.com", email_verified: true, given_name: "Camilo" };
  const page = await openBrowser({ ...phone, baseURL: firm.url });
  await open(page, "/sign-in");
  await follow(page, "Continuar con Google");
  await expect(page.getByLabel("Nombres")).toHaveValue("Camilo");
  await page.getByLabel("Lo he leído").check();
  await press(page, "Crear una cuenta");
  await expect(page).toHaveURL(/\/app$/);

  await signOut(page);
  await follow(page, "Continuar con Google");
  await heading(page, "Hola, Camilo");
});

test("staff record a consent, and the portal then asks only for what is missing", async ({
  firm,
  asOwner,
  openBrowser,
}) => {
  const email = "invitada@example.com";
  const staff = await asOwner();
  const created = await firm.asOwner.post("/api/v1/admin/contacts", { data: { firstName: "Irene", email } });
  await open(staff, `/admin/customers/${(await created.json()).id}`);
  await follow(staff, "Registrar autorizaciones");
  await staff.getByLabel("Publicidad · Llamada").check();
  await fill(staff, "Cómo lo manifestó", "Formato firmado");
  await submitDialog(staff);
  await follow(staff, "Invitar al portal");
  await press(staff, "Invitar");

  const page = await openBrowser({ ...phone, baseURL: firm.url });
  await open(page, await firm.linkMailedTo(email, "Su invitación"));
  await press(page, "Entrar sin contraseña");
  await page.getByRole("dialog").getByText("Continuar").click();
  await page.getByLabel("Lo he leído").check();
  await press(page, "Guardar mi autorización");
  await expect(page.getByText("Antes de empezar")).toBeHidden();

  await follow(staff, "Listo");
  await follow(staff, "Historial de autorizaciones");
  await expect(staff.getByRole("dialog").getByRole("listitem")).toHaveText([
    /Marcada por la persona/,
    /Formato firmado/,
  ]);
});

test("the recover command names the administrators, and prints a link for one", async ({
  firm,
  aColleague,
  openBrowser,
}) => {
  const { email } = await aColleague({ password: "la que se le olvidó por completo", kind: "administrator" });
  const unnamed = runTramite(["recover"], firm.settings);
  expect([(await unnamed.ended)[0], unnamed.output]).toEqual([1, expect.stringContaining(email)]);

  const named = runTramite(["recover", email], firm.settings);
  await named.ended;
  const page = await openBrowser();
  await open(page, named.output.match(/http\S+/)[0]);
  await fill(page, "Contraseña", password);
  await press(page, "Guardar y entrar");
  await expect(page).toHaveURL(/example/);
});
