import { createWriteStream } from "node:fs";
import { mkdir, open, readdir, rename, rm, stat } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { withOwnFailures, type Storage, type StoredItem } from "./storage";

const partial = ".partial";

/** `isSpread` is for many names, which go into subfolders by their first two characters. */
export function inFolder(root: string, { isSpread = false } = {}): Storage {
  const pathOf = (name: string): string => join(root, isSpread ? name.slice(0, 2) : "", name);

  return withOwnFailures({
    async put(name, content) {
      const path = pathOf(name);
      try {
        await mkdir(dirname(path), { recursive: true, mode: 0o700 });
        await pipeline(content, createWriteStream(path + partial, { mode: 0o600, flush: true }));
        await rename(path + partial, path);
        await flushFolder(dirname(path));
      } catch (error) {
        // Where nothing could be written this fails too, and would hide the cause.
        await rm(path + partial, { force: true }).catch(() => undefined);
        throw error;
      }
    },

    read: async (name, range) => (await open(pathOf(name))).createReadStream(range),

    async remove(name) {
      for (const ending of ["", partial]) await rm(pathOf(name) + ending, { force: true });
    },

    async *list() {
      await mkdir(root, { recursive: true, mode: 0o700 });
      const subfolders = isSpread ? (await readdir(root)).filter((name) => name.length === 2) : [""];
      for (const subfolder of subfolders) yield await listFolder(join(root, subfolder));
    },
  });
}

/** A file's name is on the disk only once its folder is. */
async function flushFolder(path: string): Promise<void> {
  if (process.platform === "win32") return;
  const folder = await open(path);
  await folder.sync().finally(() => folder.close());
}

async function listFolder(folder: string): Promise<StoredItem[]> {
  const describe = (name: string): Promise<StoredItem[]> =>
    stat(join(folder, name)).then(
      ({ mtime }) => [{ name: basename(name, partial), writtenAt: mtime, isWhole: !name.endsWith(partial) }],
      // It was removed meanwhile.
      () => [],
    );
  return (await Promise.all((await readdir(folder)).map(describe))).flat();
}
