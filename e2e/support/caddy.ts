import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { connect } from "node:tls";
import { aPort, host, Program } from "../../test/servers/program";

const shakesHands = (port) =>
  new Promise((done) => {
    const socket = connect({ host, port, servername: "localhost", rejectUnauthorized: false }, () =>
      done(Boolean(socket.destroy())),
    );
    socket.on("error", () => done(false));
  });

/** The project's own Caddyfile, on loopback, with a certificate that Caddy signs itself and that nothing is told to trust. */
export async function prepareCaddy() {
  const port = await aPort();
  const site = `https://localhost:${port}`;

  async function start({ PORT, REALTIME_PORT }) {
    const folder = mkdtempSync(join(tmpdir(), "tramite-caddy-"));
    const options = [
      "admin off",
      `default_bind ${host}`,
      "local_certs",
      "skip_install_trust",
      "auto_https disable_redirects",
    ];
    writeFileSync(
      join(folder, "Caddyfile"),
      `{\n${options.join("\n")}\n}\nimport ${resolve("deploy/Caddyfile")}\n`,
    );
    const upstreams = { TRAMITE_WEB: `${host}:${PORT}`, TRAMITE_REALTIME: `${host}:${REALTIME_PORT}` };
    const env = { PATH: process.env.PATH, HOME: folder, TRAMITE_SITE: site, ...upstreams };
    const caddy = await new Program("Caddy", ["caddy", "run"], {
      env,
      cwd: folder,
      isReady: () => shakesHands(port),
    }).start();
    return () => caddy.stop().then(() => rmSync(folder, { recursive: true }));
  }

  return { start, settings: { APP_URL: site, TRUST_PROXY: "true" } };
}
