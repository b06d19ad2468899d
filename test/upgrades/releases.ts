import { createReadStream, readdirSync, readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { describeCalls } from "~/http/calls/openapi.server";
import { unpackArchive } from "~/platform/backups/archive.server";
import { calls } from "~/wiring/calls.server";
import { version } from "../../package.json";

const folder = "test/upgrades/releases";

export const listReleases = () => readdirSync(folder);

export const pathsOf = (release) => ({
  folder: `${folder}/${release}`,
  dump: `${folder}/${release}/dump.tar.gz`,
  openapi: `${folder}/${release}/openapi.json.gz`,
});

export const readDump = (release) => unpackArchive(createReadStream(pathsOf(release).dump));

export const readOpenApi = (release) =>
  JSON.parse(gunzipSync(readFileSync(pathsOf(release).openapi)).toString());

/** As it is served: through JSON, which shares no object between two places and keeps nothing undefined. */
export const describeCurrentCalls = () => JSON.parse(JSON.stringify(describeCalls(calls, version)));
