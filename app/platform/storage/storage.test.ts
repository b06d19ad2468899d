import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Readable } from "node:stream";
import { expect, inject, test } from "vitest";
import { inFolder } from "./disk.server";
import { StorageFailure } from "./storage";

function inUnusableFolder() {
  const blocker = join(mkdtempSync(join(inject("cluster").folder, "storage-")), "a file");
  writeFileSync(blocker, "");
  return inFolder(join(blocker, "folder"));
}

test("a write that fails gives its own cause, and not that of the clearing up", async () => {
  await expect(inUnusableFolder().put("name", Readable.from([Buffer.from("bytes")]))).rejects.toThrow(
    "mkdir",
  );
});

test("a listing that fails is a failure of the storage", async () => {
  await expect(Readable.from(inUnusableFolder().list()).toArray()).rejects.toThrow(StorageFailure);
});
