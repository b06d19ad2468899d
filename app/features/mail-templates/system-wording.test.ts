import { expect, test } from "vitest";
import { inviteUser } from "~/features/team/save-user.server";
import { openSystemMail, systemMailKinds } from "~/platform/mail/system-mails.server";
import { serveSmtp } from "../../../test/support/mail";
import { refusedAt } from "../../../test/support/meetings";
import { anAdministrator, db } from "../../../test/support/people";
import { linkIn } from "../../../test/support/smtp";
import { runQueuedJobs } from "../../../test/support/worker";
import { getSystemMail, listSystemMails, restoreSystemMail, rewordSystemMail } from "./system-wording.server";

const invitation = {
  kind: "invitation",
  subjects: { en: "Join {{firm.name}}" },
  bodies: { en: "<p>Dear <b>{{reader.firstName}}</b></p>" },
};

const listReworded = async (admin) =>
  (await listSystemMails(admin)).filter(({ isReworded }) => isReworded).map(({ kind }) => kind);

test("a reworded mail keeps its link, and other languages keep the standard text", async () => {
  const [smtp, admin] = [await serveSmtp(), await anAdministrator()];
  await rewordSystemMail(admin, invitation);
  await inviteUser(admin, { email: "nora@example.com", firstName: "<i>Nora", kind: "staff", language: "en" });
  await runQueuedJobs();

  const [mail] = smtp.received;
  expect(mail).toMatchObject({ subject: "Join Ci Canadá", text: expect.stringMatching(/^Dear <i>Nora\n/) });
  expect(mail.html).not.toContain("<i>");
  expect(linkIn(mail)).toContain("/auth/set-password?token=");
  expect((await openSystemMail(db, "invitation", "es", {})).subject).toBe("Su invitación de Ci Canadá");
});

test("restoring brings the standard text back", async () => {
  const admin = await anAdministrator();
  const standard = await openSystemMail(db, "invitation", "en", { name: "Nora" });
  await rewordSystemMail(admin, invitation);
  expect(await listReworded(admin)).toEqual(["invitation"]);

  await restoreSystemMail(admin, invitation);
  expect(await listReworded(admin)).toEqual([]);
  expect(await openSystemMail(db, "invitation", "en", { name: "Nora" })).toEqual(standard);
});

test("every standard text can be saved as it came, and is then still the standard one", async () => {
  const admin = await anAdministrator();
  for (const kind of systemMailKinds) await rewordSystemMail(admin, await getSystemMail(admin, { kind }));
  expect(await listReworded(admin)).toEqual([]);
});

test("a subject that counts still does when only its body is reworded", async () => {
  const admin = await anAdministrator();
  const updates = await getSystemMail(admin, { kind: "updates" });
  expect(updates.subjects.en).toBe("You have updates from {{firm.name}}");

  await rewordSystemMail(admin, { ...updates, bodies: { ...updates.bodies, en: "News!" } });
  expect(await openSystemMail(db, "updates", "en", { count: 5 })).toMatchObject({
    subject: "You have 5 updates from Ci Canadá",
    richText: "<p>News!</p>",
  });
});

test("a mail takes only the variables that it has", async () => {
  const admin = await anAdministrator();
  const wording = { subjects: { en: "Paid" }, bodies: { en: "{{amount}}" } };
  await expect(rewordSystemMail(admin, { kind: "invitation", ...wording })).rejects.toMatchObject(
    refusedAt("bodies.en", "editor.unknownVariable"),
  );

  await rewordSystemMail(admin, { kind: "paymentReceived", ...wording });
  expect((await openSystemMail(db, "paymentReceived", "en", { amount: "$5" })).richText).toBe("<p>$5</p>");
});
