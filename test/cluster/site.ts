import { join } from "node:path";
import { connect } from "~db/client.server";
import { Cluster } from "../../cli/postgres/cluster";
import { brokerUrlAt, startArtemis } from "../servers/artemis";
import { startLink } from "../servers/link";
import { aPort } from "../servers/program";
import { bucketUrlAt, startSeaweed } from "../servers/seaweed";
import { aProcess } from "../servers/tramite";
import { startSmtp } from "../support/smtp";

const portOf = (url) => Number(new URL(url).port);

/** The servers, and two machines that each run web and realtime and have their own links to all of them. */
export async function startSite(folder) {
  const postgres = new Cluster(join(folder, "postgres"), "a-password-for-the-test-database");
  const stopPostgres = () => postgres.stop("immediate");
  process.once("exit", stopPostgres);
  const [artemis, seaweed, smtp, firstUrl] = await Promise.all([
    startArtemis(join(folder, "artemis")),
    startSeaweed(join(folder, "seaweed")),
    startSmtp(),
    postgres.start(),
  ]);
  // A cut link is an error to it.
  smtp.server.on("error", () => undefined);

  let postgresPort = portOf(firstUrl);
  const targets = {
    Postgres: () => postgresPort,
    Artemis: () => artemis.port,
    S3: () => seaweed.port,
    SMTP: () => portOf(smtp.url),
  };
  const shared = {
    SECRET: "a secret that both of the machines have",
    METRICS_TOKEN: "a-token-for-the-test-metrics",
    APP_URL: "http://tramite.test",
  };

  async function aMachine(name) {
    const links = {};
    for (const [server, target] of Object.entries(targets)) links[server] = await startLink(target);
    const settings = {
      ...shared,
      DATA_DIR: join(folder, name),
      PORT: `${await aPort()}`,
      REALTIME_PORT: `${await aPort()}`,
      DATABASE_URL: firstUrl.replace(/:\d+\//, `:${links.Postgres.port}/`),
      BROKER_URL: brokerUrlAt(links.Artemis.port),
      S3_URL: bucketUrlAt(links.S3.port),
      SMTP_URL: `smtp://127.0.0.1:${links.SMTP.port}`,
    };
    const [web, realtime] = ["web", "realtime"].map((kind) =>
      aProcess(kind, settings, { name: `${kind} ${name}` }),
    );
    return { name, links, settings, web, realtime };
  }

  const machines = [await aMachine("A"), await aMachine("B")];
  // No fault touches the links of the checker, nor of the commands that it runs.
  const { settings } = await aMachine("checker");
  const processes = machines.flatMap(({ web, realtime }) => [web, realtime]);
  // All at once on an empty database, so that they race to migrate it.
  await Promise.all(processes.map((each) => each.start()));

  const programs = [...processes, artemis, seaweed];
  return {
    folder,
    machines,
    processes,
    programs,
    settings,
    artemis,
    seaweed,
    smtp,
    sql: connect(settings.DATABASE_URL, 2).$client,
    async restartPostgres(mode) {
      postgres.stop(mode);
      postgresPort = portOf(await postgres.start());
    },
    async stop() {
      await Promise.all(programs.map((each) => each.stop()));
      process.off("exit", stopPostgres);
      stopPostgres();
    },
  };
}
