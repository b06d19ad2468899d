import { execFile } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { requireArtemis } from "../../scripts/programs.js";
import { aPort, host, isListening, Program } from "./program";

export const brokerLogin = { login: "tramite", passcode: "a-password-for-the-test-broker" };

export const brokerUrlAt = (port) => `stomp://${brokerLogin.login}:${brokerLogin.passcode}@${host}:${port}`;

/** A real Artemis in `folder`, with one acceptor, for STOMP on loopback. */
export async function startArtemis(folder) {
  const port = await aPort();
  await promisify(execFile)(join(requireArtemis(), "bin/artemis"), [
    ...["create", folder, "--silent", "--host", host, "--require-login"],
    ...["--user", brokerLogin.login, "--password", brokerLogin.passcode],
    ...["--no-web", "--no-autotune", "--nio", "--autodelete", "--java-memory", "512M"],
  ]);

  const acceptor = `tcp://${host}:${port}?protocols=STOMP;anycastPrefix=/queue/;multicastPrefix=/topic/`;
  const path = join(folder, "etc/broker.xml");
  const configuration = readFileSync(path, "utf8")
    .replace(
      /<acceptors>.*<\/acceptors>/s,
      `<acceptors><acceptor name="stomp">${acceptor}</acceptor></acceptors>`,
    )
    // By default it stops taking messages when the machine's disk is 90% full.
    .replace(/<max-disk-usage>\d+/, "<max-disk-usage>100")
    // Every chat and user has an address, and most never have a consumer.
    .replace(
      '<address-setting match="#">',
      `$&<auto-delete-addresses-skip-usage-check>true</auto-delete-addresses-skip-usage-check>
      <auto-delete-addresses-delay>3600000</auto-delete-addresses-delay>`,
    );
  writeFileSync(path, configuration);

  // It is started many times and runs briefly, which the optimising compiler would only slow.
  const env = { ...process.env, JAVA_ARGS_APPEND: "-XX:TieredStopAtLevel=1" };
  const program = new Program("Artemis", [join(folder, "bin/artemis"), "run"], {
    env,
    isReady: () => isListening(port),
  });
  return Object.assign(await program.start(), { port });
}
