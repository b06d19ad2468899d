import { describe, expect, test } from "vitest";
import { workflows } from "~db/schema/workflows";
import { createContact } from "~/features/contacts/create-contact.server";
import { clock } from "../../../test/support/clock";
import { serveSmtp } from "../../../test/support/mail";
import { refusedAt } from "../../../test/support/meetings";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { runQueuedJobs } from "../../../test/support/worker";
import { previewMail, sendTestMail } from "./preview.server";
import { deleteMailTemplate, getMailTemplate, listMailTemplates, saveMailTemplate } from "./templates.server";

const welcome = {
  names: { en: "Welcome" },
  subjects: { en: "Welcome, {{customer.firstName}}", es: "Bienvenida, {{ customer.firstName }}" },
  bodies: { en: "<p>Hello {{customer.name}}, you owe {{balance}}</p>", es: "Hola\r\n{{link}}" },
};
const lucia = { firstName: "Lucía", email: "lucia@example.com", language: "es" };

describe("a template", () => {
  test("is saved clean, listed with its variables in words, and changed", async () => {
    const admin = await anAdministrator();
    const saved = await saveMailTemplate(admin, welcome);
    expect(await listMailTemplates(admin)).toMatchObject([
      { name: "Welcome", subject: "Welcome, [Customer’s first name]", languages: ["en", "es"] },
    ]);

    const bodies = { en: '<p onclick="go()">Hi<script>go()</script></p>', es: "<p><br></p>" };
    await saveMailTemplate(admin, { ...saved, ...welcome, subjects: { en: "Hi", es: "" }, bodies });
    expect((await getMailTemplate(admin, saved)).bodies).toEqual({ en: "<p>Hi</p>" });
  });

  test.each([
    ["subjects.en", "input.required", { subjects: {}, bodies: {} }],
    ["subjects.fr", "input.required", { bodies: { ...welcome.bodies, fr: "Bonjour" } }],
    ["bodies.es", "input.required", { bodies: { en: "Hello", es: "<p> </p>" } }],
    ["subjects.en", "editor.unknownVariable", { subjects: { en: "{{client}}" } }],
    ["bodies.en", "editor.brokenVariable", { bodies: { en: "{{customer.<b>name}}</b>" } }],
    ["bodies.en", "mailTemplates.tooLong", { bodies: { en: "a".repeat(100_001) } }],
  ])("is refused at %s as %s", async (field, code, changes) => {
    const saving = saveMailTemplate(await anAdministrator(), { ...welcome, ...changes });
    await expect(saving).rejects.toMatchObject(refusedAt(field, code));
  });

  test("is not deleted while a workflow sends it", async () => {
    const admin = await anAdministrator();
    const saved = await saveMailTemplate(admin, welcome);
    const actions = [{ kind: "mail", purpose: "service", ...saved }];
    const workflow = { names: { en: "Greet" }, trigger: {}, conditions: [], actions, createdAt: clock.now() };
    await db.insert(workflows).values(workflow);
    await expect(deleteMailTemplate(admin, saved)).rejects.toMatchObject({
      code: "mailTemplates.inUse",
      details: { values: { names: "«Greet»" } },
    });

    await db.update(workflows).set({ deletedAt: clock.now() });
    await deleteMailTemplate(admin, saved);
    expect(await listMailTemplates(admin)).toEqual([]);
  });
});

describe("a preview", () => {
  test("is in the contact's language unless another is asked for, and names what their file lacks", async () => {
    const admin = await anAdministrator();
    const asked = {
      ...(await saveMailTemplate(admin, welcome)),
      find: (await createContact(admin, lucia)).id,
    };

    expect(await previewMail(admin, asked)).toMatchObject({
      letter: { subject: "Bienvenida, Lucía" },
      missing: [],
    });
    expect(await previewMail(admin, { ...asked, shownIn: "en" })).toMatchObject({
      letter: { richText: "<p>Hello Lucía, you owe [Balance]</p>" },
      missing: ["Balance"],
    });
  });

  test("is of no contact that its reader cannot see", async () => {
    const admin = await anAdministrator();
    const asked = {
      ...(await saveMailTemplate(admin, welcome)),
      find: (await createContact(admin, lucia)).id,
    };
    const writer = await aStaffMember({ holding: ["mails:manage", "customers:list"] });
    await expect(previewMail(writer, asked)).rejects.toMatchObject({ status: 404 });
  });

  test("is sent as a test to its reader alone, once there is a server", async () => {
    const admin = await anAdministrator({ email: "ana@example.com" });
    const asked = {
      ...(await saveMailTemplate(admin, welcome)),
      find: (await createContact(admin, lucia)).id,
    };
    await expect(sendTestMail(admin, asked)).rejects.toMatchObject({ code: "mailTemplates.noServer" });

    const smtp = await serveSmtp();
    await sendTestMail(admin, asked);
    await runQueuedJobs();
    expect(smtp.received).toMatchObject([
      { to: [{ address: "ana@example.com" }], subject: "[Test] Bienvenida, Lucía" },
    ]);
  });
});
