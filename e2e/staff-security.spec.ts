import { expect } from "@playwright/test";
import { TOTP } from "otpauth";
import { test as connected } from "./support/connected";
import { withDatabase } from "./support/database";
import { fill, follow, open, press, submitDialog } from "./support/fixtures";

// These settings hold every member of staff. A worker fixture of its own gives this file a firm of its own.
const test = connected.extend({ ownFirm: [true, { scope: "worker", auto: true }] });

const password = "una frase larga y fácil";
const isRequired = (page) => expect(page.getByText("La firma se la exige a todo su equipo")).toBeVisible();

/** The server's clock cannot be moved, so the person's last activity is. */
const leaveIdle = (settings, email, minutes) =>
  withDatabase(
    settings,
    (sql) => sql`update sessions set last_active_at = now() - make_interval(mins => ${minutes})
      where user_id = (select id from users where email = ${email})`,
  );

async function enrol(page) {
  await isRequired(page);
  await press(page, "Configurarla");
  await fill(page, "Código", new TOTP({ secret: await page.getByLabel("Clave").inputValue() }).generate());
  await press(page, "Activar");
  await follow(page, "Continuar");
  await expect(page.getByRole("button", { name: "Su cuenta" })).toBeVisible();
}

test("staff who go idle are locked, and get their page back", async ({ firm, asOwner, aColleague }) => {
  const owner = await asOwner();
  await open(owner, "/admin/settings/security");
  await owner.getByLabel("Minutos de inactividad antes del bloqueo").fill("30");
  await press(owner, "Guardar");
  await expect(owner.getByRole("status")).toContainText(/guard/i);

  const { page, email } = await aColleague({ password });
  await page.clock.install();
  await open(page, "/admin/profile");
  await fill(page, "Apellidos", "A medio escrib");
  await leaveIdle(firm.settings, email, 31);
  await page.clock.fastForward("31:00");
  await page.mouse.move(300, 300);
  await expect(page.getByRole("heading", { name: "Su sesión está bloqueada" })).toBeVisible();

  await fill(page, "Contraseña", password);
  await press(page, "Desbloquear");
  await expect(page.getByLabel("Apellidos")).toHaveValue("A medio escrib");
});

test("codes are required of all staff, and reset for one who lost a phone", async ({
  asOwner,
  aColleague,
}) => {
  const owner = await asOwner();
  const { page, email } = await aColleague({ password });
  await open(owner, "/admin/settings/security");
  await owner.getByLabel("Exigir la verificación en dos pasos").check();
  await press(owner, "Guardar");
  await enrol(owner);
  await open(page, "/admin/profile");
  await enrol(page);

  await open(owner, `/admin/users?q=${email}`);
  await owner.getByRole("link", { name: "Nora" }).click();
  await press(owner, "Más acciones");
  await owner.getByText("Restablecer la verificación en dos pasos").click();
  await submitDialog(owner, "Restablecer");

  await page.context().clearCookies();
  await open(page, "/admin/sign-in");
  await fill(page, "Correo electrónico", email);
  await fill(page, "Contraseña", password);
  await press(page, "Iniciar sesión");
  await isRequired(page);
});
