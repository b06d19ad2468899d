import PostalMime from "postal-mime";
import { SMTPServer } from "smtp-server";

/** A real mail server on loopback. `options` are smtp-server's, for making it misbehave. */
export async function startSmtp(options = {}) {
  const received = [];
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    async onData(stream, _session, done) {
      // A mail that is cut off midway was never received.
      const chunks = await stream.toArray().catch(() => null);
      if (!chunks) return;
      received.push(await PostalMime.parse(Buffer.concat(chunks)));
      done();
    },
    ...options,
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));

  return {
    url: `smtp://127.0.0.1:${server.server.address().port}`,
    server,
    received,
    mailsTo: (address) => received.filter(({ to }) => to[0].address === address),
    stop: () => new Promise((resolve) => server.close(resolve)),
  };
}

export const linkIn = ({ text }) => text.match(/^http\S+$/m)[0];
