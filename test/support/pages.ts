import { createHash } from "node:crypto";
import { startWebServer } from "./web-server";

/** A site on loopback whose pages a test writes. It honours ETags, and has nothing at any other path. */
export async function startSite() {
  const answers = new Map();
  const server = await startWebServer((request, response) => {
    const answer = answers.get(request.url);
    return answer ? answer(request, response) : response.writeHead(404).end();
  });

  /** Each of these three answers the path's whole address. */
  function handle(path, answer) {
    answers.set(path, answer);
    return server.url + path;
  }

  const answerWith = (path, status, headers) =>
    handle(path, (_request, response) => response.writeHead(status, headers).end());

  function publish(path, body, headers) {
    const ETag = `"${createHash("sha256").update(body).digest("hex")}"`;
    return handle(path, (request, response) => {
      if (request.headers["if-none-match"] === ETag) return response.writeHead(304).end();
      response.writeHead(200, { "Content-Type": "text/html; charset=utf-8", ETag, ...headers }).end(body);
    });
  }

  const requestsTo = (path) => server.received.filter(({ url }) => url === path);
  return { ...server, handle, answerWith, publish, requestsTo };
}

/** A page as an authority might write it, with a row for each of `times`. */
export const timesPage = (
  times,
  { notice = "Las oficinas atienden de lunes a viernes." } = {},
) => `<!doctype html>
  <title>Tiempos de trámite</title>
  <script>window.visit = ${Math.random()}</script>
  <header>Oficina de ejemplo</header>
  <nav><a href="/">Inicio</a></nav>
  <main>
    <h1>Tiempos de trámite</h1>
    <h2>Visas</h2>
    <table>
      <tr><th>Trámite</th><th>Tiempo</th></tr>
      ${Object.entries(times)
        .map(([name, time]) => `<tr><td>${name}</td><td>${time}</td></tr>`)
        .join("")}
    </table>
    <h2>Avisos</h2>
    <p>${notice}</p>
  </main>
  <footer>Visitas: ${Math.random()}</footer>`;

export const rssFeed = (titles) => `<?xml version="1.0"?><rss version="2.0"><channel><title>Rondas</title>
  ${titles.map((title) => `<item><title>${title}</title><guid>${title}</guid></item>`).join("")}
  </channel></rss>`;
