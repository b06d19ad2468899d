import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CreateBucketCommand, PutObjectCommand, S3Client } from "@aws-sdk/client-s3";
import { requireSeaweed } from "../../scripts/programs.js";
import { aPort, host, isListening, Program, waitUntil } from "./program";
import { fillDisk, onSmallDisk } from "./small-disk";

/** The slash and the plus are as in Amazon's keys, which must be escaped in an address. */
export const bucketSecret = "a/secret+for/the-test-bucket";

export const bucketUrlAt = (port, prefix = "firm") =>
  `http://tramite:${encodeURIComponent(bucketSecret)}@${host}:${port}/tramite/${prefix}`;

/** A real SeaweedFS in `folder`, on loopback, with one bucket. */
export async function startSeaweed(folder) {
  const [volumes, records, identities] = ["volumes", "records", "identities.json"].map((name) =>
    join(folder, name),
  );
  mkdirSync(records, { recursive: true });
  const credentials = [{ accessKey: "tramite", secretKey: bucketSecret }];
  writeFileSync(
    identities,
    JSON.stringify({ identities: [{ name: "tramite", credentials, actions: ["Admin"] }] }),
  );

  const ports = {};
  for (const part of ["master", "volume", "filer", "s3"])
    for (const kind of ["port", "port.grpc"]) ports[`${part}.${kind}`] = await aPort();
  const options = {
    ...ports,
    ip: host,
    "ip.bind": host,
    dir: volumes,
    "master.dir": records,
    "master.telemetry": false,
    "master.electionTimeout": "300ms",
    "master.heartbeatInterval": "100ms",
    "master.volumeSizeLimitMB": 128,
    "volume.dir.idx": records,
    "volume.max": 100,
    "volume.minFreeSpace": 0,
    "s3.config": identities,
    "s3.port.iceberg": 0,
    "s3.localSocket": join(folder, "s3.sock"),
    "filer.localSocket": join(folder, "filer.sock"),
  };
  const flags = Object.entries(options).map(([name, value]) => `-${name}=${value}`);
  const port = ports["s3.port"];
  const commandLine = onSmallDisk(volumes, 512, [requireSeaweed(), "server", "-s3", ...flags]);
  const program = await new Program("SeaweedFS", commandLine, {
    cwd: folder,
    isReady: () => isListening(port),
  }).start();

  process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED = "true";
  const client = new S3Client({
    endpoint: `http://${host}:${port}`,
    region: "us-east-1",
    forcePathStyle: true,
    credentials: { accessKeyId: "tramite", secretAccessKey: bucketSecret },
  });
  const succeeds = (command) => () => client.send(command).then(Boolean, () => false);
  await waitUntil("a bucket", succeeds(new CreateBucketCommand({ Bucket: "tramite" })));
  await waitUntil(
    "a first write",
    succeeds(new PutObjectCommand({ Bucket: "tramite", Key: "ready", Body: "yes" })),
  );
  client.destroy();

  return Object.assign(program, { port, fill: (spareBytes) => fillDisk(program, volumes, spareBytes) });
}
