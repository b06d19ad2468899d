import { expect } from "@playwright/test";
import { withDatabase } from "./support/database";
import { open, phone, press, submitDialog, test } from "./support/fixtures";
import { expectSoundNow } from "./support/soundness";

test("an administrator retries and discards failed jobs, and takes a backup", async ({
  demo,
  signedInAs,
}) => {
  await withDatabase(demo.settings, async (sql) => {
    for (const name of ["pruneEventLog", "pruneCredentials"]) {
      const [{ id }] = await sql`select id from graphile_worker.add_job(${name}, run_at => now() + '1 day')`;
      await sql`select graphile_worker.permanently_fail_jobs(array[${id}::bigint], 'connect ECONNREFUSED')`;
    }
  });
  const page = await signedInAs("admin", phone);
  await open(page, "/admin/settings/system");
  const jobs = page.getByRole("region", { name: "Procesos en segundo plano" });
  await expect(jobs).toContainText("2 procesos han fallado");
  await expectSoundNow(page);

  await press(jobs.getByRole("listitem", { name: "Limpiar sesiones y enlaces vencidos" }), "Reintentar");
  await expect(jobs).toContainText("1 proceso ha fallado");
  await jobs.getByRole("link", { name: "Descartar este proceso" }).click();
  await submitDialog(page, "Descartar");
  await expect(jobs).toContainText("No hay procesos fallidos.");

  await press(page, "Hacer una copia ahora");
  await expect(page.getByRole("list", { name: "Últimas copias" })).toContainText("Completa", {
    timeout: 60_000,
  });
});
