/** The servers that some tests and benchmarks need. Each is installed only if it is missing. */
import { existsSync, mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { root, run } from "./checkout.js";

const cache = join(root, "node_modules/.cache/tramite-programs");
const artemisVersion = "2.40.0";
const directusVersion = "11.17.4";

/** @param {string} program */
const findOnPath = (program) =>
  (process.env.PATH ?? "")
    .split(delimiter)
    .map((folder) => join(folder, program))
    .find(existsSync);

/** @param {string} message @returns {never} */
function giveUp(message) {
  console.error(message);
  process.exit(1);
}

/** @param {Record<string, string>} packages Debian's packages, by a program or a path that each brings. */
export function requireFromDebian(packages) {
  const missing = Object.entries(packages)
    .filter(([program]) => !(program.startsWith("/") ? existsSync(program) : findOnPath(program)))
    .map(([, name]) => name);
  if (missing.length === 0) return;
  if (process.getuid?.() !== 0 || !findOnPath("apt-get"))
    giveUp(`These tests need more programs. On Debian 12: apt-get install ${missing.join(" ")}`);

  console.log(`These tests need ${missing.join(" and ")}, which apt is installing.`);
  const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
  run("apt-get", ["update", "-qq"], { env });
  run("apt-get", ["install", "-y", "-qq", "--no-install-recommends", ...missing], { env });
}

/** @param {string} prefix @param {string} name */
const fetchFromCondaForge = (prefix, name) =>
  run("micromamba", ["create", "--quiet", "--yes", "--prefix", prefix, "--channel", "conda-forge", name]);

/** Answers the folder of the distribution, which comes through Maven. */
export function requireArtemis() {
  const home = join(cache, `apache-artemis-${artemisVersion}`);
  requireFromDebian({ java: "default-jre-headless" });
  if (existsSync(home)) return home;

  requireFromDebian({ mvn: "maven" });
  console.log(`Fetching ActiveMQ Artemis ${artemisVersion}…`);
  const draft = `${home}-draft`;
  mkdirSync(draft, { recursive: true });
  const artifact = `org.apache.activemq:apache-artemis:${artemisVersion}:tar.gz:bin`;
  const goal = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:copy";
  run(
    "mvn",
    ["--batch-mode", "--quiet", "--strict-checksums", goal, `-Dartifact=${artifact}`, "-DoutputDirectory=."],
    { cwd: draft },
  );
  const archive = `apache-artemis-${artemisVersion}-bin.tar.gz`;
  run("tar", ["-xzf", archive, "--strip-components=1"], { cwd: draft });
  rmSync(join(draft, archive));
  renameSync(draft, home);
  return home;
}

/** Answers the path of SeaweedFS's one program. */
export function requireSeaweed() {
  const prefix = join(cache, "seaweedfs");
  const weed = findOnPath("weed") ?? join(prefix, "bin/weed");
  if (existsSync(weed)) return weed;
  if (!findOnPath("micromamba"))
    giveUp("These tests need SeaweedFS 4. Put `weed` on PATH, or install micromamba to have it fetched.");

  console.log("Fetching SeaweedFS from conda-forge…");
  fetchFromCondaForge(prefix, "seaweedfs=4.18");
  return weed;
}

/** Answers the path of its command, in a Python environment of its own. */
export function requireSchemathesis() {
  const environment = join(cache, "schemathesis");
  const command = join(environment, "bin/schemathesis");
  if (existsSync(command)) return command;

  console.log("Installing Schemathesis with pip…");
  run("python3", ["-m", "venv", environment]);
  run(join(environment, "bin/pip"), ["install", "--quiet", "schemathesis==4.32.5"]);
  return command;
}

/** The benchmark's peer, which needs Node 22. Answers that Node, and the script that runs Directus. */
export function requireDirectus() {
  const home = join(tmpdir(), `tramite-directus-${directusVersion}`);
  const prefix = join(home, "node");
  const found = {
    version: directusVersion,
    home,
    node: join(prefix, "bin/node"),
    script: join(home, "node_modules/@directus/api/dist/cli/run.js"),
  };
  const addon = join(home, "node_modules/isolated-vm");
  if (existsSync(join(addon, "out/isolated_vm.node"))) return found;
  if (!findOnPath("micromamba")) giveUp("Directus needs Node 22. Install micromamba to have it fetched.");
  requireFromDebian({ "g++": "g++", make: "make" });

  console.log(`Installing Directus ${directusVersion} in ${home}, which takes some minutes…`);
  fetchFromCondaForge(prefix, "nodejs=22");
  writeFileSync(join(home, "package.json"), "{}");
  const env = {
    ...process.env,
    PATH: join(prefix, "bin") + delimiter + process.env.PATH,
    CPLUS_INCLUDE_PATH: join(prefix, "include"),
    LIBRARY_PATH: join(prefix, "lib"),
  };
  const install = ["install", "--ignore-scripts", "--no-audit", "--no-fund", `directus@${directusVersion}`];
  run(join(prefix, "bin/npm"), install, { cwd: home, env });
  const gyp = join(prefix, "lib/node_modules/npm/node_modules/node-gyp/bin/node-gyp.js");
  run(found.node, [gyp, "rebuild", "--release", `--nodedir=${prefix}`], { cwd: addon, env });
  return found;
}
