import { eq } from "drizzle-orm";
import iconv from "iconv-lite";
import { beforeEach, describe, expect, test } from "vitest";
import { roleAuthorities } from "~db/schema/access";
import { contactNotes, contacts } from "~db/schema/contacts";
import { files } from "~db/schema/files";
import { importRows, imports } from "~db/schema/imports";
import { outbox } from "~db/schema/live";
import { mails } from "~db/schema/mails";
import { notifications } from "~db/schema/notifications";
import { createContact } from "~/features/contacts/create-contact.server";
import { listContacts } from "~/features/contacts/list-contacts.server";
import { listSteps } from "~/features/proceedings/get-proceeding.server";
import { listProceedings } from "~/features/proceedings/list-proceedings.server";
import { getRuntime } from "~/platform/runtime.server";
import { clock } from "../../../test/support/clock";
import { call, formOf } from "../../../test/support/http";
import { anAdministrator, aStaffMember, db, portalUserOf } from "../../../test/support/people";
import {
  aSheet,
  aStudyPermit,
  contactsOf,
  importSheet,
  manyPeople,
  pia,
} from "../../../test/support/spreadsheets";
import { drainPendingEvents, runQueuedJobs } from "../../../test/support/worker";
import { changePlan, discardImport, previewImport, startImport, undoImport } from "./commands.server";
import { pruneImports, resumeImports } from "./jobs.server";
import { getImport, getImportInFull } from "./queries.server";

let admin;
beforeEach(async () => void (admin = await anAdministrator()));

const preview = async (lines, user = admin) => previewImport(user, { file: await aSheet(lines) });
describe("a live case", () => {
  const header = "Nombre,Celular,Asesor,Notas,Trámite,Paso,Radicado";

  test("comes with its owner, its note and its proceeding at the step it has reached, once", async () => {
    await aStudyPermit(admin);
    const adviser = await aStaffMember({ firstName: "Nora", lastName: "Gil" });
    const lines = [header, "Pía Mora,3105550142,nora gil,Paga en marzo,STUDY PERMIT,file,S3001"];
    expect(await importSheet(admin, lines)).toMatchObject({ created: 1, proceedings: 1 });
    expect(await importSheet(admin, lines)).toMatchObject({ skipped: 1, proceedings: 0 });

    const [proceeding] = (await listProceedings(adviser, { q: "S3001" })).content;
    const steps = await listSteps(adviser, { proceedingId: proceeding.id });
    expect(steps.map(({ status, documents }) => [status, documents.length])).toEqual([
      ["done", 0],
      ["active", 1],
      ["pending", 0],
    ]);
    expect(await db.select().from(contactNotes)).toMatchObject([{ body: "Paga en marzo" }]);
    expect((await listContacts(adviser, { q: "pia" })).totalElements).toBe(1);
  });

  test("fails where a name is unknown, or could be two people", async () => {
    await aStudyPermit(admin);
    const adviser = await aStaffMember();
    await aStaffMember({ firstName: "Nora" });
    const { rows } = await importSheet(adviser, [
      header,
      "A,,Ana,,,,",
      "B,,Zoe,,,,",
      "C,,Nora,,,,",
      "D,,,,Visa,,",
      "E,,,,Study permit,Fin,",
      "F,,,,,,S1",
    ]);
    const causes = [
      "More than one is called “Ana”",
      "“Zoe”",
      "sees every contact",
      "“Visa”",
      "Gather, File, Decision",
      "“S1”",
    ];
    expect(rows.map(({ reason }) => reason)).toEqual(causes.map((cause) => expect.stringContaining(cause)));
    expect(await db.$count(contacts)).toBe(0);
  });

  test("messages nobody, not even a customer who has an account", async () => {
    await aStudyPermit(admin);
    await aStaffMember({ firstName: "Nora" });
    await portalUserOf(admin, (await createContact(admin, pia)).id);
    const countMessages = async () => {
      await drainPendingEvents();
      return Promise.all([mails, notifications, outbox].map((table) => db.$count(table)));
    };
    const before = await countMessages();

    const result = await importSheet(admin, [
      header,
      "Pía Mora,3105550142,,,Study permit,,",
      "Luis Rey,,Nora,,Study permit,2,",
    ]);
    expect(result).toMatchObject({ created: 1, updated: 1, proceedings: 2 });
    expect(await countMessages()).toEqual(before);
  });
});

describe("a preview", () => {
  const lines = [
    "Quién,Celular,Nacimiento",
    "Pía Mora,3105550142,02/15/1997",
    "Luis Rey,3105550143,03/04/1990",
    "Luis Rey,3105550143,",
  ];

  test("writes no contact, follows a change of plan, and is what the import then does", async () => {
    const job = await preview(lines);
    expect(await getImportInFull(admin, job)).toMatchObject({
      status: "ready",
      failed: 3,
      hasDaysInOtherOrder: true,
    });

    await changePlan(admin, { ...job, "columns.0": "fullName", dayOrder: "monthFirst", type: "lead" });
    const totals = { created: 2, updated: 0, skipped: 1, failed: 0 };
    expect(await getImport(admin, job)).toMatchObject(totals);
    expect(await db.$count(contacts)).toBe(0);

    await Promise.all([startImport(admin, job), startImport(admin, job)]);
    expect(await getImport(admin, job)).toMatchObject({ status: "done", ...totals });
    expect(await contactsOf(admin)).toMatchObject([
      { birthDate: "1990-03-04", type: "lead" },
      { birthDate: "1997-02-15" },
    ]);
    expect(await db.$count(files)).toBe(0);
    expect(JSON.stringify(await db.select().from(imports))).not.toContain("Pía");
  });

  test("asks for the encoding of a file whose letters are damaged, and imports in it", async () => {
    const job = await preview(iconv.encode("NOMBRE;CEL\r\nÓscar Peña Castaño;3106971860", "macintosh"));
    expect(await getImportInFull(admin, job)).toMatchObject({ failed: 1, mayBeInOtherEncoding: true });

    await changePlan(admin, { ...job, encoding: "macintosh" });
    await changePlan(admin, { ...job, type: "lead" });
    expect(await getImportInFull(admin, job)).toMatchObject({ created: 1, mayBeInOtherEncoding: false });
    await startImport(admin, job);
    expect(await contactsOf(admin)).toMatchObject([{ name: "Óscar Peña Castaño" }]);
  });

  test("leaves nothing when it is discarded or forgotten, and old rows go too", async () => {
    await discardImport(admin, await preview(lines));
    await preview(lines);
    const { id: importId } = await importSheet(admin, manyPeople(1));
    const countKept = async (day) => {
      clock.set(day);
      await pruneImports.run(getRuntime());
      return Promise.all([imports, importRows, files].map((table) => db.$count(table)));
    };

    expect(await countKept("2026-03-11T15:00:00Z")).toEqual([2, 4, 1]);
    expect(await countKept("2026-03-13T15:00:00Z")).toEqual([1, 1, 0]);
    expect(await countKept("2026-04-10T15:00:00Z")).toEqual([1, 0, 0]);
    await expect(undoImport(admin, { importId })).rejects.toMatchObject({ code: "imports.cannotUndo" });
  });
});

describe("a large file", () => {
  const lines = [...manyPeople(1001), "Persona 0,3100000000"];
  const totals = { rowsDone: 1002, created: 1001, skipped: 1 };

  test("is left to a job, which tells its author when it ends", async () => {
    const file = new File([lines.join("\n")], "todos.csv");
    const { status, json } = await call(admin, "POST", "/api/v1/admin/contacts/import", formOf({ file }));
    expect([status, json.status, json.rowCount, json.rows]).toEqual([202, "running", 1002, undefined]);

    await runQueuedJobs();
    await drainPendingEvents();
    expect((await call(admin, "GET", json.url)).json).toMatchObject({ status: "done", ...totals });
    expect(await db.select().from(notifications)).toMatchObject([
      { userId: admin.id, rule: "importFinished" },
    ]);
  });

  test("is previewed across its batches, and goes on after a crash or a fault", async () => {
    const job = await preview(lines);
    await db.$client`delete from graphile_worker._private_jobs`;
    await resumeImports.run(getRuntime());
    await runQueuedJobs();
    expect(await getImport(admin, job)).toMatchObject({ status: "ready", ...totals });

    await startImport(admin, job);
    await db.$client`alter table contacts add constraint fault check (last_name <> '700')`;
    await runQueuedJobs().finally(() => db.$client`alter table contacts drop constraint fault`);
    expect(await getImport(admin, job)).toMatchObject({ status: "failed", rowsDone: 500, created: 500 });

    await startImport(admin, job);
    await runQueuedJobs();
    expect(await getImport(admin, job)).toMatchObject({ status: "done", ...totals });
    expect(await db.$count(contacts)).toBe(1001);
  });

  test("stops if its author has lost the right to import", async () => {
    const { id } = await importSheet(await aStaffMember(), lines);
    await db.delete(roleAuthorities).where(eq(roleAuthorities.authority, "customers:import"));
    await runQueuedJobs();
    expect(await db.select().from(imports)).toMatchObject([
      { id, status: "failed", problem: { code: "input.forbidden" } },
    ]);
    expect(await db.$count(contacts)).toBe(0);
  });
});
