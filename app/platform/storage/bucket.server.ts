import { Readable } from "node:stream";
import { withOwnFailures, type Storage } from "./storage";

/** The library is large, so only an installation with a bucket loads it. */
async function connect({ origin, username, password, searchParams }: URL) {
  // It would announce, in plain text among the JSON log, that its later versions need Node 22. This one is pinned.
  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const [s3, { Upload }] = await Promise.all([import("@aws-sdk/client-s3"), import("@aws-sdk/lib-storage")]);
  const login = { accessKeyId: decodeURIComponent(username), secretAccessKey: decodeURIComponent(password) };
  const client = new s3.S3Client({
    endpoint: origin,
    region: searchParams.get("region") ?? "us-east-1",
    credentials: login,
    forcePathStyle: true,
    // Each body is signed with its SHA-256 already, and several stores refuse Amazon's newer checksums.
    requestChecksumCalculation: "WHEN_REQUIRED",
    responseChecksumValidation: "WHEN_REQUIRED",
    // A download holds its socket for as long as a phone takes to read it.
    requestHandler: {
      connectionTimeout: 5000,
      socketTimeout: 30_000,
      httpAgent: { maxSockets: 500 },
      httpsAgent: { maxSockets: 500 },
    },
  });
  return { ...s3, Upload, client };
}

/** A folder of the bucket at `https://KEY:SECRET@host/bucket/optional/prefix?region=…`. */
export function inBucket(address: string, folder: string): Storage {
  const url = new URL(address);
  const [bucket, ...folders] = url.pathname.split("/").filter(Boolean);
  const prefix = `${[...folders, folder].join("/")}/`;
  const placeOf = (name: string) => ({ Bucket: bucket, Key: prefix + name });
  let connection: ReturnType<typeof connect> | undefined;
  const connected = () => (connection ??= connect(url));

  return withOwnFailures({
    async put(name, content) {
      const { client, Upload } = await connected();
      const params = { ...placeOf(name), Body: Readable.from(content, { objectMode: false }) };
      // One part is in memory at a time. With S3's 10,000 parts, an item may reach 160 GB.
      await new Upload({ client, params, queueSize: 1, partSize: 16 * 1024 * 1024 }).done();
    },

    async read(name, range) {
      const { client, GetObjectCommand } = await connected();
      const Range = range && `bytes=${range.start}-${range.end}`;
      return (await client.send(new GetObjectCommand({ ...placeOf(name), Range }))).Body as Readable;
    },

    async remove(name) {
      const { client, DeleteObjectCommand } = await connected();
      await client.send(new DeleteObjectCommand(placeOf(name)));
    },

    async *list() {
      const { client, paginateListObjectsV2 } = await connected();
      for await (const { Contents = [] } of paginateListObjectsV2(
        { client },
        { Bucket: bucket, Prefix: prefix },
      )) {
        yield Contents.map(({ Key = "", LastModified = new Date() }) => ({
          name: Key.slice(prefix.length),
          writtenAt: LastModified,
          isWhole: true,
        }));
      }
    },
  });
}
