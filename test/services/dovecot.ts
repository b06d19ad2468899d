import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { tmpdir, userInfo } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import getPort from "get-port";

const host = "127.0.0.1";

/** Any user name signs in with this password, and gets a mailbox of its own. */
const password = "contraseña de prueba";

function configuration(folder, { plainPort, tlsPort }) {
  const { uid, username } = userInfo();
  // Dovecot will not read mail as root, and only root may change user.
  const user = uid === 0 ? "nobody" : username;
  const group = execFileSync("id", ["-gn", user], { encoding: "utf8" }).trim();
  return `
    base_dir = ${folder}/run
    state_dir = ${folder}/state
    log_path = /dev/stderr
    info_log_path = /dev/null
    protocols = imap
    listen = ${host}
    ssl_cert = <${folder}/certificate.pem
    ssl_key = <${folder}/key.pem
    default_login_user = ${user}
    default_internal_user = ${user}
    default_internal_group = ${group}
    first_valid_uid = 1
    auth_failure_delay = 0
    mail_fsync = never
    mail_location = maildir:~/mail
    passdb {
      driver = static
      args = password={PLAIN.BASE64}${Buffer.from(password).toString("base64")} nodelay=y
    }
    userdb {
      driver = static
      args = uid=${user} gid=${group} home=${folder}/homes/%u
    }
    namespace inbox {
      inbox = yes
      mailbox Enviados {
        auto = create
        special_use = \\Sent
      }
    }
    service anvil {
      chroot =
      unix_listener anvil-auth-penalty {
        mode = 0
      }
    }
    service imap-login {
      chroot =
      service_count = 0
      inet_listener imap {
        port = ${plainPort}
      }
      inet_listener imaps {
        port = ${tlsPort}
      }
    }
  `;
}

async function isListening(port) {
  const socket = connect(port, host);
  return once(socket, "data")
    .then(
      () => true,
      () => false,
    )
    .finally(() => socket.destroy());
}

/** Starts a Dovecot on loopback, with a certificate for `localhost` that the tests' processes trust. */
export default async function setUp(project) {
  const folder = mkdtempSync(join(tmpdir(), "tramite-dovecot-"));
  mkdirSync(join(folder, "homes"));
  chmodSync(folder, 0o755);
  chmodSync(join(folder, "homes"), 0o1777);
  const request = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -days 2 -subj /CN=localhost";
  const outputs = "-addext subjectAltName=DNS:localhost -keyout key.pem -out certificate.pem";
  execFileSync("openssl", `${request} ${outputs}`.split(" "), { cwd: folder, stdio: "pipe" });
  process.env.NODE_EXTRA_CA_CERTS = join(folder, "certificate.pem");

  const ports = { plainPort: await getPort({ host }), tlsPort: await getPort({ host }) };
  writeFileSync(join(folder, "dovecot.conf"), configuration(folder, ports));
  const dovecot = spawn("/usr/sbin/dovecot", ["-F", "-c", join(folder, "dovecot.conf")], {
    stdio: ["ignore", "ignore", "pipe"],
  });
  let log = "";
  dovecot.stderr.on("data", (chunk) => (log += chunk));
  const exit = once(dovecot, "exit");
  while (!(await isListening(ports.plainPort))) {
    if (dovecot.exitCode !== null) throw new Error(`Dovecot did not start:\n${log}`);
    await setTimeout(50);
  }
  project.provide("dovecot", { ...ports, password, folder });

  return async () => {
    dovecot.kill();
    await exit;
    rmSync(folder, { recursive: true, maxRetries: 5 });
  };
}
