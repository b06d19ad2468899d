import { randomBytes, randomUUID } from "node:crypto";
import { Readable } from "node:stream";
import { buffer, text } from "node:stream/consumers";
import { expect, inject, test } from "vitest";
import { backupJob } from "~/features/operations/backup-job.server";
import { backupStorageOf } from "~/platform/backups/stored.server";
import { filesInBucket, filesOnDisk, fileStorageOf } from "~/platform/files/places.server";
import { createFileStore } from "~/platform/files/store.server";
import { receiveUpload } from "~/platform/files/upload.server";
import { getRuntime } from "~/platform/runtime.server";
import { bucketUrlAt } from "../servers/seaweed";
import { runCommand } from "../servers/tramite";
import { aDocumentType, anUpload } from "../support/cases";
import { clock } from "../support/clock";
import { anEmptyInstallation } from "../support/databases";
import { anAdministrator } from "../support/people";

const { settings } = getRuntime();
const aBucketUrl = () => bucketUrlAt(inject("s3Port"), randomUUID());
const namesIn = async (storage) =>
  (await Readable.from(storage.list()).toArray()).flat().map(({ name }) => name);

test("a bucket keeps, gives back and removes files of any size, and nothing of one that is refused", async () => {
  const store = createFileStore(filesInBucket(aBucketUrl()));
  for (const bytes of [Buffer.alloc(0), randomBytes(20_000_000)]) {
    const { storageKey } = (await receiveUpload(store, "a.bin", bytes)).bytes;
    expect((await buffer(await store.read(storageKey))).equals(bytes)).toBe(true);
    await store.remove(storageKey);
    await expect(store.read(storageKey)).rejects.toMatchObject({ kind: "missing" });
  }

  const tooLarge = Readable.from(Array.from({ length: 26 }, () => Buffer.alloc(1024 * 1024)));
  await expect(receiveUpload(store, "a.bin", tooLarge)).rejects.toMatchObject({ code: "input.fileTooLarge" });
  const { storageKey } = await store.write(Readable.from([Buffer.from("0123456789")]));
  expect([await text(await store.read(storageKey, { start: 2, end: 4 })), await namesIn(store)]).toEqual([
    "234",
    [storageKey],
  ]);
});

test("files are read all through their move to the bucket, which a wrong key leaves undone", async () => {
  const [admin, sample, S3_URL] = [await anAdministrator(), await anUpload(), aBucketUrl()];
  await aDocumentType(admin, { sample });
  const variables = {
    DATABASE_URL: settings.databaseUrl,
    DATA_DIR: settings.dataDirectory,
    SECRET: settings.secret,
    S3_URL,
  };
  const { storageKey, size } = sample.bytes;
  const sizeIn = async (storage) => (await buffer(await storage.read(storageKey))).length;
  const both = fileStorageOf({ ...settings, s3Url: S3_URL });

  const refused = await runCommand(["move-files"], {
    ...variables,
    S3_URL: S3_URL.replace("secret", "wrong"),
  });
  expect(refused).toEqual({
    code: 1,
    output: expect.stringMatching(/^tramite: .*SignatureDoesNotMatch.*\n$/),
  });
  expect(await sizeIn(both)).toBe(size);

  expect(await runCommand(["move-files"], variables)).toEqual({
    code: 0,
    output: "Files moved to the bucket: 1.\n",
  });
  expect(await sizeIn(both)).toBe(size);
  await expect(sizeIn(filesOnDisk(settings))).rejects.toMatchObject({ kind: "missing" });

  await both.remove(storageKey);
  expect(await runCommand(["check-files"], variables)).toEqual({
    code: 1,
    output: expect.stringContaining(`missing: ${storageKey}`),
  });
});

test("the worker's backups go to the bucket encrypted, the oldest is dropped, and the latest restores", async () => {
  await aDocumentType(await anAdministrator({ firstName: "Carolina" }), { sample: await anUpload() });
  const backups = {
    ...settings.backups,
    bucketUrl: aBucketUrl(),
    keep: 2,
    passphrase: "a passphrase for the test",
  };
  for (let day = 0; day < 3; day++) {
    clock.advanceDays(1);
    await backupJob.run({ ...getRuntime(), settings: { ...settings, backups } });
  }
  expect(await namesIn(backupStorageOf(backups))).toEqual([
    "tramite-20260312T150000Z.tar.gz.age",
    "tramite-20260313T150000Z.tar.gz.age",
  ]);

  const { variables, query } = await anEmptyInstallation();
  const environment = {
    ...variables,
    BACKUP_URL: backups.bucketUrl,
    BACKUP_PASSPHRASE: backups.passphrase,
    S3_URL: backups.bucketUrl,
  };
  expect(await runCommand(["restore", "--stored", "latest"], environment)).toEqual({
    code: 0,
    output: expect.stringContaining("matching their hash: 1."),
  });
  expect(await query((sql) => sql`select first_name from users`)).toEqual([{ first_name: "Carolina" }]);
});
