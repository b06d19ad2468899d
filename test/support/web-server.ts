import { once } from "node:events";
import { createServer } from "node:http";

/** An HTTP server on loopback. `answer(request, response)` gets each request with its whole `body`. */
export async function startWebServer(answer) {
  const received = [];
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    const heard = { method, url, headers, body: Buffer.concat(await request.toArray()) };
    received.push(heard);
    answer(heard, response);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    received,
    stop: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
}
