/** A disk that can really be filled: a tmpfs in a mount namespace that only one program is in. It needs no root. */
import { closeSync, mkdirSync, openSync, rmSync, statfsSync, writeSync } from "node:fs";

export function onSmallDisk(folder, megabytes, commandLine) {
  mkdirSync(folder, { recursive: true });
  const script = `mount -t tmpfs -o size=${megabytes}m tmpfs "$0" && exec "$@"`;
  return ["unshare", "--user", "--map-root-user", "--mount", "sh", "-c", script, folder, ...commandLine];
}

/** Takes all but `spareBytes` of that program's disk, and answers a function that gives it back. */
export function fillDisk({ child }, folder, spareBytes) {
  const inside = `/proc/${child.pid}/root${folder}`;
  const { bavail, bsize, type } = statfsSync(inside);
  if (type !== 0x01021994) throw new Error(`${folder} is not the program's own tmpfs.`);

  const ballast = openSync(`${inside}/ballast`, "w");
  const block = Buffer.alloc(256 * 1024);
  try {
    for (let left = bavail * bsize - spareBytes; left >= block.length;) left -= writeSync(ballast, block);
  } catch (error) {
    // The program is writing too.
    if (error.code !== "ENOSPC") throw error;
  }
  closeSync(ballast);
  return () => rmSync(`${inside}/ballast`);
}
