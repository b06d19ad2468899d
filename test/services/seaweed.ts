import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { startSeaweed } from "../servers/seaweed";

export default async function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), "tramite-seaweed-"));
  const seaweed = await startSeaweed(folder);
  project.provide("s3Port", seaweed.port);
  return () => seaweed.stop().then(() => rmSync(folder, { recursive: true }));
}
