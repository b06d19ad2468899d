import { expect, test } from "vitest";
import { firm } from "~db/schema/firm";
import { call } from "../../../test/support/http";
import { aMail, ask, aTextFile, mailsIn, opened, send } from "../../../test/support/mailbox";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { deleteMail, emptyFolder, markMails } from "./mails.server";
import { saveDraft } from "./writing/write.server";

const addLabel = (user, title, color) => ask(user, "POST", "label", { label: { title, color } });
const change = (user, id, mail) => ask(user, "PATCH", "mail", { id, mail });

test("settings are merged", async () => {
  const ana = await aStaffMember();
  const patch = (settings) => ask(ana, "PATCH", "settings", { settings });
  expect(await ask(ana, "GET", "settings")).toEqual({ messageLayout: "right", signature: null });
  expect(await patch({ signature: "Ana" })).toEqual({ messageLayout: "right", signature: "Ana" });
  expect(await patch({ messageLayout: "none" })).toEqual({ messageLayout: "none", signature: "Ana" });
  expect(await patch({})).toEqual({ messageLayout: "none", signature: "Ana" });
  expect((await patch({ messageLayout: "left" })).fields).toHaveProperty("messageLayout");
});

test("the inbox counts what is unread, drafts and spam everything, and the rest nothing", async () => {
  const ana = await aStaffMember();
  for (const folder of ["inbox", "sent", "drafts", "spam", "trash"])
    for (const unread of [true, false]) await aMail(ana, { folder, unread });
  const folders = await ask(ana, "GET", "folders");
  expect(folders.map(({ slug, count }) => `${slug} ${count}`)).toEqual([
    "inbox 1",
    "sent 0",
    "drafts 2",
    "spam 2",
    "trash 0",
  ]);
  expect(Object.keys(folders[0])).toEqual(["id", "title", "slug", "icon", "count"]);
  expect((await ask(ana, "GET", "filters")).map(({ slug }) => slug)).toEqual(["starred", "important"]);
});

test("a new label's slug is made unique, and a renamed one's is not", async () => {
  const ana = await aStaffMember();
  const first = await addLabel(ana, "Por  pagar!", "red");
  expect(first).toEqual({ id: expect.any(String), title: "Por  pagar!", slug: "por-pagar", color: "red" });
  const others = await Promise.all([addLabel(ana, "Por pagar"), addLabel(ana, "por pagar")]);
  expect(others.map(({ slug }) => slug).sort()).toEqual(["por-pagar-1", "por-pagar-2"]);

  const { id } = await addLabel(ana, "Trámites", "teal");
  const patch = (label) => ask(ana, "PATCH", "label", { id, label });
  expect(await patch({ color: "blue" })).toMatchObject({ slug: "trmites", color: "blue" });
  expect(await patch({ title: "Por pagar" })).toMatchObject({ slug: "por-pagar", color: "blue" });
  expect((await ask(ana, "GET", "labels"))[0]).toEqual(first);
});

test("mails come ten a page, newest first, and null beyond the last page", async () => {
  const ana = await aStaffMember();
  expect(await ask(ana, "GET", "mails?folder=inbox")).toMatchObject({
    mails: [],
    pagination: { lastPage: 1, endIndex: -1 },
  });
  for (let count = 1; count <= 12; count++)
    await aMail(ana, { subject: `${count}`, cc: [{ name: "Ruiz, Eva", address: "eva@example.org" }] });

  expect((await mailsIn(ana))[0]).toMatchObject({
    type: "mail",
    subject: "12",
    from: { avatar: null, contact: "Marta Ruiz <marta@example.org>" },
    to: "ana@example.com",
    cc: ['"Ruiz, Eva" <eva@example.org>'],
    ccCount: 1,
    bccCount: 0,
  });
  expect(await ask(ana, "GET", "mails?folder=inbox&page=2")).toMatchObject({
    mails: [{ subject: "2" }, { subject: "1" }],
    pagination: {
      totalResults: 12,
      resultsPerPage: 10,
      currentPage: 2,
      lastPage: 2,
      startIndex: 10,
      endIndex: 11,
    },
  });
  expect(await ask(ana, "GET", "mails?folder=inbox&page=3")).toEqual({
    mails: null,
    pagination: { lastPage: 2 },
  });
});

test("a mail is marked, moved, labelled and found by each", async () => {
  const ana = await aStaffMember();
  const id = await aMail(ana, { text: "La apostilla costó 100%" });
  await aMail(ana, { unread: false });
  const label = await addLabel(ana, "Visas");
  const found = async (query) => (await ask(ana, "GET", `mails?${query}`)).mails.map((mail) => mail.id);

  await change(ana, id, { labels: [label.id] });
  const mail = await change(ana, id, { starred: true });
  expect(mail).toMatchObject({ starred: true, important: false, unread: true, labels: [label.id] });
  const whole = { ...mail, important: true, folder: "spam" };
  expect(await change(ana, id, { ...whole, ccCount: 0 })).toEqual(whole);
  expect((await change(ana, id, { subject: "Otro" })).fields).toHaveProperty("subject");

  for (const query of [
    "filter=starred",
    "filter=important",
    "filter=unread",
    "label=visas",
    "folder=spam",
    "q=COSTO marta",
    "q=%25",
  ])
    expect(await found(query), query).toEqual([id]);
  for (const query of ["filter=id", "label=none", "folder=none"])
    expect(await found(query), query).toEqual([]);

  expect(await ask(ana, "DELETE", `label?id=${label.id}`)).toBe(true);
  await markMails(ana, { ids: [id], moveTo: "home" });
  expect(await ask(ana, "GET", `mail?id=${id}`)).toMatchObject({ labels: [], folder: "inbox", unread: true });
  expect(await opened(ana, id)).toMatchObject({ unread: false });
});

test("not even an administrator reaches another's mail, labels or attachments", async () => {
  const ana = await aStaffMember({ email: "ana@example.com" });
  const boss = await anAdministrator();
  await send(ana, { to: "ana@example.com", files: [await aTextFile(ana, "a.txt", "secreto")] });
  const label = await addLabel(ana, "Visas");
  const { id } = (await mailsIn(ana))[0];
  const before = await change(ana, id, { folder: "trash", labels: [label.id] });
  const { downloadUrl } = before.attachments[0];

  expect(await mailsIn(boss, "trash")).toEqual([]);
  expect(await ask(boss, "GET", `mail?id=${id}`)).toBeNull();
  expect(await opened(boss, id)).toBeNull();
  expect(await change(boss, id, { starred: true })).toBeNull();
  expect(await ask(boss, "PATCH", "label", { id: label.id, label: { title: "Mía" } })).toBeNull();
  expect(await ask(boss, "DELETE", `label?id=${label.id}`)).toBe(true);
  expect((await change(boss, await aMail(boss), { labels: [label.id] })).fields).toHaveProperty("labels");
  expect((await call(boss, "GET", downloadUrl)).status).toBe(404);
  await expect(saveDraft(boss, { draftId: id })).rejects.toMatchObject({ status: 404 });
  await expect(
    send(boss, { to: "ana@example.com", kept: [downloadUrl.match(/([\w-]+)\?/)[1]] }),
  ).rejects.toMatchObject({ status: 422 });
  await markMails(boss, { ids: [id], moveTo: "spam" });
  await deleteMail(boss, { id });
  await emptyFolder(boss, { folder: "trash" });

  expect(await ask(ana, "GET", `mail?id=${id}`)).toEqual(before);
  expect((await call(ana, "GET", downloadUrl)).bytes.toString()).toBe("secreto");
});

test("it is not found while it is switched off", async () => {
  const ana = await aStaffMember();
  await db.update(firm).set({ appsOff: ["mailbox"] });
  expect((await call(ana, "GET", "/api/apps/mailbox/folders")).status).toBe(404);
});
