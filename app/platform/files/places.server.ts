import { join } from "node:path";
import type { Settings } from "../settings.server";
import { inBucket } from "../storage/bucket.server";
import { inFolder } from "../storage/disk.server";
import { isMissing, type Storage } from "../storage/storage";

export const filesOnDisk = ({ dataDirectory }: Settings): Storage =>
  inFolder(join(dataDirectory, "files"), { isSpread: true });

export const filesInBucket = (s3Url: string): Storage => inBucket(s3Url, "files");

/**
 * With a bucket, new files go there, and older ones are still read from the disk until they are moved. The disk is
 * asked first, because a move copies before it removes.
 */
export function fileStorageOf(settings: Settings): Storage {
  const disk = filesOnDisk(settings);
  if (!settings.s3Url) return disk;

  const bucket = filesInBucket(settings.s3Url);
  return {
    ...bucket,
    read: (name, range) =>
      disk
        .read(name, range)
        .catch((error: Error) => (isMissing(error) ? bucket.read(name, range) : Promise.reject(error))),
    async remove(name) {
      await disk.remove(name);
      await bucket.remove(name);
    },
  };
}
