import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { files } from "~db/schema/files";
import { listAudit } from "~/features/audit/list-audit.server";
import { shareContact } from "~/features/contacts/change-access.server";
import { addNote } from "~/features/contacts/notes.server";
import { saveModuleAnswers } from "~/features/modules/save-answers.server";
import { aFullFile, aFullFirm } from "../../../../test/support/full-file";
import { call } from "../../../../test/support/http";
import { aStaffMember, db } from "../../../../test/support/people";
import { fileParts } from "../parts.server";

async function download(user, contactId) {
  const archive = unzipSync(
    (await call(user, "GET", `/api/v1/admin/contacts/${contactId}/whole-file`)).bytes,
  );
  return {
    archive,
    page: strFromU8(archive["index.html"]),
    data: JSON.parse(strFromU8(archive["data.json"])),
  };
}

test("the archive has every section and every file of the person, and nothing of another", async () => {
  const firm = await aFullFirm();
  const { contactId } = await aFullFile(firm, "Zulema");
  const sizes = (await db.select().from(files)).map(({ size }) => size);
  await aFullFile(firm, "Yolanda");
  await addNote(firm.admin, { contactId, body: "<script>ñ</script>" });
  const { archive, page, data } = await download(firm.admin, contactId);

  expect(Object.keys(data)).toEqual(fileParts.flatMap(({ sections }) => sections.map(({ name }) => name)));
  const linked = [...page.matchAll(/href="(.+?)"/g)].map(
    ([, href]) => archive[decodeURIComponent(href)].length,
  );
  expect(linked.sort()).toEqual(sizes.sort());
  expect(page).toContain("&lt;script&gt;ñ");
  expect(page + JSON.stringify(data)).not.toMatch(/Yolanda|hash/i);
  expect((await listAudit(firm.admin, { kind: "exported" })).page.content).toMatchObject([
    { contact: { id: contactId } },
  ]);
});

test("what the caller may not read is left out, and the page says so", async () => {
  const firm = await aFullFirm();
  const { contactId } = await aFullFile(firm, "Zulema");
  const clerk = await aStaffMember({
    holding: ["customers:list", "customers:export"],
    inGroup: firm.groupId,
  });
  const { archive, page } = await download(clerk, contactId);
  expect(Object.keys(archive)).toEqual(["index.html", "data.json"]);
  expect(page).toMatch(/Left out.+Chats/);
  expect(page).not.toContain("Soy Zulema");
});

test("the answers about a relative whom the caller does not see are left out", async () => {
  const firm = await aFullFirm();
  const { contactId, relativeId } = await aFullFile(firm, "Zulema");
  await saveModuleAnswers(firm.admin, {
    contactId,
    aboutContactId: relativeId,
    moduleId: firm.moduleId,
    answers: { street: "Calle del niño" },
  });
  await shareContact(firm.admin, { contactId: relativeId, groupIds: [] });
  const { page } = await download(await aStaffMember({ inGroup: firm.groupId }), contactId);

  expect((await download(firm.admin, contactId)).page).toContain("Calle del niño");
  expect(page).toContain("Calle de Zulema");
  expect(page).not.toContain("Calle del niño");
});
