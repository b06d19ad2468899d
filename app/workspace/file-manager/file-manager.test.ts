import { beforeEach, expect, test } from "vitest";
import { files } from "~db/schema/files";
import { getRuntime } from "~/platform/runtime.server";
import { anUpload } from "../../../test/support/cases";
import { clock } from "../../../test/support/clock";
import { call } from "../../../test/support/http";
import { refusalOf } from "../../../test/support/money";
import { anAdministrator, aStaffMember, db } from "../../../test/support/people";
import { callsOf } from "../../../test/support/workspace";
import { browse, listDestinations } from "./browse.server";
import { createFolder, describeItem, moveItem, uploadFiles } from "./change-items.server";
import { readStart } from "./read-file.server";
import { purgeItem, purgeOldTrash, restoreItem, trashItem } from "./trash.server";

let owner;
beforeEach(async () => void (owner = await aStaffMember()));

const aFolder = async (name, folderId) => (await createFolder(owner, { name, folderId })).id;
const aFile = async (name, folderId, bytes = Buffer.alloc(1500, "a")) =>
  (await uploadFiles(owner, { folderId, file: await anUpload(name, bytes) })).ids[0];
const list = (folderId, user = owner) => callsOf(user, "file-manager")("GET", `?folderId=${folderId}`);
const namesIn = async (where) => (await browse(owner, where)).items.map(({ name }) => name);

test("a folder lists by name, with real sizes and counts and the path down to it", async () => {
  const visas = await aFolder("Visas");
  const forms = await aFolder("Forms", visas);
  for (const name of ["b.txt", "Á.csv", "b.txt"]) await aFile(name, forms);
  await aFile("guide.pdf", null, null);

  expect(await list("null")).toMatchObject({
    folders: [
      {
        id: visas,
        folderId: null,
        name: "Visas",
        createdBy: "Ana",
        size: "4.5 kB",
        type: "folder",
        contents: "3 files",
        description: null,
      },
    ],
    files: [{ name: "guide.pdf", type: "PDF", contents: null }],
    path: [],
  });
  const { files: held, path } = await list(forms);
  expect(held.map(({ name, type }) => `${name} ${type}`)).toEqual([
    "Á.csv XLS",
    "b (2).txt TXT",
    "b.txt TXT",
  ]);
  expect(path.map(({ name }) => name)).toEqual(["Visas", "Forms"]);
});

test("a file comes back byte for byte under its new name, and is found by its description", async () => {
  const bytes = Buffer.from("Señor Muñoz: la traducción está lista.", "latin1");
  const itemId = await aFile("a.txt", await aFolder("Deep"), bytes);
  await describeItem(owner, { itemId, name: "carta.txt", description: "Para el cónsul" });

  const [{ url }] = (await browse(owner, { q: "CONSUL" })).items;
  const answer = await call(owner, "GET", url);
  expect([answer.bytes, answer.headers.get("Content-Disposition")]).toEqual([
    bytes,
    expect.stringContaining("carta.txt"),
  ]);
  expect(await readStart(owner, { dialog: `item.${itemId}` })).toEqual({
    text: "Señor Muñoz: la traducción está lista.",
    isCut: false,
  });
});

test("a name is not taken twice, and a folder goes neither into itself nor into a file", async () => {
  const [outer, other] = [await aFolder("Outer"), await aFolder("Other")];
  const inner = await aFolder("other", outer);
  const move = (itemId, toFolderId) => refusalOf(moveItem(owner, { itemId, toFolderId }));

  expect([await refusalOf(aFolder("OUTER")), await refusalOf(aFolder("a/b"))]).toEqual([
    "fileManager.nameTaken",
    "fileManager.badName",
  ]);
  expect([
    await move(outer, inner),
    await move(other, outer),
    await move(other, await aFile("a.txt")),
  ]).toEqual(["fileManager.intoItself", "fileManager.nameTaken", "input.notFound"]);
  expect((await listDestinations(owner, { dialog: `move.${other}` })).map(({ name }) => name)).toEqual([
    "Outer",
    "Outer / other",
  ]);
  expect((await Promise.all([move(other, inner), move(outer, other)])).sort()).toEqual([
    "accepted",
    "fileManager.intoItself",
  ]);
});

test("what is deleted stops counting, and comes back where it was or else at the top", async () => {
  const folderId = await aFolder("Old");
  const [first] = [await aFile("first.txt", folderId), await aFile("second.txt", folderId)];
  await trashItem(owner, { itemId: first });
  expect((await list(null)).folders).toMatchObject([{ contents: "1 file" }]);
  await trashItem(owner, { itemId: folderId });
  expect([
    await namesIn({}),
    await namesIn({ q: "txt" }),
    await namesIn({ trash: true }),
    (await list(folderId)).files,
  ]).toEqual([[], [], ["first.txt", "Old"], []]);

  await aFolder("Old");
  for (const itemId of [first, folderId]) await restoreItem(owner, { itemId });
  expect([await namesIn({}), await namesIn({ folderId })]).toEqual([
    ["first.txt", "Old", "Old (2)"],
    ["second.txt"],
  ]);
});

test("only the trash is purged, by hand or after 30 days", async () => {
  const folderId = await aFolder("Old");
  const [apart] = [await aFile("apart.txt", folderId), await aFile("inside.txt", folderId)];
  await purgeItem(owner, { itemId: folderId });
  for (const itemId of [apart, folderId]) await trashItem(owner, { itemId });
  await purgeItem(owner, { itemId: folderId });

  for (const [days, left] of [
    [29, 1],
    [2, 0],
  ]) {
    clock.advanceDays(days);
    await purgeOldTrash.run(getRuntime());
    expect(await db.$count(files)).toBe(left);
  }
});

test("not even an administrator reaches another's files", async () => {
  const folderId = await aFolder("Mine");
  const itemId = await aFile("secret.txt", folderId);
  const admin = await anAdministrator();
  const empty = { folders: [], files: [], path: [] };

  expect([
    await list("null", admin),
    await list(folderId, admin),
    (await browse(admin, { q: "secret" })).items,
  ]).toEqual([empty, empty, []]);
  expect((await call(admin, "GET", `/api/apps/file-manager/files/${itemId}`)).status).toBe(404);
  for (const command of [describeItem, moveItem, trashItem, restoreItem, createFolder])
    expect(await refusalOf(command(admin, { itemId, folderId, name: "x" }))).toBe("input.notFound");
});
