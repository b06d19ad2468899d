import { once } from "node:events";
import { connect, createServer } from "node:net";
import { aPort, host } from "./program";

/** A TCP link to a server on loopback, which can be cut or stalled. */
export async function startLink(targetPort) {
  const sockets = new Set();
  let state = "open";

  function relay(from, to) {
    sockets.add(from.setNoDelay());
    from.on("data", (chunk) => to.write(chunk));
    from.on("error", () => undefined);
    from.on("close", () => sockets.delete(from) && to.end());
    if (state === "stalled") from.pause();
  }

  const server = createServer((near) => {
    if (state === "cut") return near.on("error", () => undefined).resetAndDestroy();
    const far = connect(targetPort(), host);
    relay(near, far);
    relay(far, near);
  });
  await once(server.listen(await aPort(), host), "listening");

  function cut() {
    state = "cut";
    for (const socket of sockets) socket.destroy();
  }

  return {
    port: server.address().port,
    cut,
    stall() {
      state = "stalled";
      for (const socket of sockets) socket.pause();
    },
    mend() {
      state = "open";
      for (const socket of sockets) socket.resume();
    },
    stop: () => void (cut(), server.close()),
  };
}
