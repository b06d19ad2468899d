import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { startWebServer } from "../../../test/support/web-server";
import { isAllowedAddress, mayBeReached, resolveAllowed } from "./guard.server";
import { locationOf, requestOutbound } from "./request.server";

async function serve(answer = (_request, response) => response.end("hello")) {
  const server = await startWebServer(answer);
  onTestFinished(server.stop);
  return server;
}

const redirectTo =
  (location, status = 302) =>
  (_request, response) =>
    response.writeHead(status, { location }).end();
const toLoopback = async () => ["127.0.0.1"];
const loopback = { allowed: ["127.0.0.1"], resolve: toLoopback };
const failure = (reason) => ({ reason });

// Nothing in this group opens a socket.
describe("the guard's decision", () => {
  test.each([
    ...["0.0.0.0", "127.0.0.1", "10.1.2.3", "172.31.0.1", "192.168.0.1", "169.254.1.1", "100.64.0.1"],
    ...["224.0.0.1", "255.255.255.255", "198.18.0.1", "::", "::1", "fe80::1", "fe80::1%eth0", "fd00::1"],
    ...["fec0::1", "ff02::1", "::7f00:1", "64:ff9b::a00:1", "2002:a00:1::", "2001::1"],
  ])("refuses %s", (address) => expect(isAllowedAddress(address, [])).toBe(false));

  test.each(["11.0.0.1", "172.32.0.1", "2600::1"])("allows %s", (address) =>
    expect(isAllowedAddress(address, [])).toBe(true),
  );

  test("judges an IPv4 address alike inside an IPv6 one", () => {
    fc.assert(
      fc.property(fc.ipV4(), fc.constantFrom([], ["10.0.0.0/8"]), (address, allowed) => {
        expect(isAllowedAddress(`::ffff:${address}`, allowed)).toBe(isAllowedAddress(address, allowed));
      }),
    );
  });

  test("allows the operator's addresses and ranges, and no neighbour", () => {
    const allowed = ["10.1.0.0/16", "192.168.0.7", "fd00:1::/32", "0:0::1"];
    const judge = (...addresses) => addresses.map((address) => isAllowedAddress(address, allowed));
    expect(judge("10.1.255.1", "192.168.0.7", "fd00:1::5", "::1")).not.toContain(false);
    expect(judge("10.2.0.1", "192.168.0.8", "fd00:2::5", "127.0.0.1")).not.toContain(true);
  });

  test.each([
    ...["http://2130706433/", "http://0x7f.1/", "http://127.1/", "http://[::ffff:127.0.0.1]/"],
    ...["ftp://a.test/", "http://ana:secret@a.test/", "/page", ""],
  ])("a form's %j cannot be reached", (address) => expect(mayBeReached(address, [])).toBe(false));

  test("refuses a name if any one of its addresses is private", async () => {
    const resolve = async () => ["11.0.0.1", "10.0.0.1"];
    await expect(resolveAllowed("a.test", { allowed: [], resolve })).rejects.toMatchObject(
      failure("forbidden"),
    );
  });

  test("calls a name with no address unreachable", async () => {
    for (const resolve of [async () => [], () => Promise.reject(new Error("ENOTFOUND"))])
      await expect(resolveAllowed("a.test", { allowed: [], resolve })).rejects.toMatchObject(
        failure("unreachable"),
      );
  });
});

describe("a request", () => {
  test("does not reach loopback, by number or by name, unless it is allowed", async () => {
    const server = await serve();
    for (const address of [server.url, `http://a.test:${server.port}`]) {
      const refused = requestOutbound(address, {}, { ...loopback, allowed: [] });
      await expect(refused).rejects.toMatchObject(failure("forbidden"));
    }
    expect(server.received).toEqual([]);
    expect(`${(await requestOutbound(server.url, {}, loopback)).body}`).toBe("hello");
  });

  test("connects to the address that was checked, under the name that was asked for", async () => {
    const server = await serve();
    const resolve = vi.fn(toLoopback);
    const request = { method: "POST", headers: { TTL: 5 }, body: "ñ" };
    await requestOutbound(`http://a.test:${server.port}/in?x=1`, request, { ...loopback, resolve });

    expect(resolve.mock.calls).toEqual([["a.test"]]);
    expect(server.received).toMatchObject([
      { url: "/in?x=1", headers: { host: `a.test:${server.port}`, ttl: "5" }, body: Buffer.from("ñ") },
    ]);
  });

  test("is checked again at each redirect", async () => {
    const inner = await serve();
    const outer = await serve(redirectTo(inner.url));
    // The operator's list is emptied while the first server answers, so the second is then forbidden.
    const allowed = ["127.0.0.1"];
    const front = await serve((request, response) => {
      allowed.length = 0;
      redirectTo(`http://inner.test:${inner.port}/`)(request, response);
    });

    await expect(requestOutbound(front.url, {}, { ...loopback, allowed })).rejects.toMatchObject(
      failure("forbidden"),
    );
    expect(inner.received).toEqual([]);
    expect((await requestOutbound(outer.url, {}, loopback)).url.origin).toBe(inner.url);
  });

  test("hands a redirect back when it is asked to", async () => {
    const other = await serve();
    const first = await serve(redirectTo(other.url));
    expect(locationOf(await requestOutbound(first.url, { stopsAtRedirect: true }, loopback))).toBe(other.url);
    expect(other.received).toEqual([]);
  });

  test("follows no redirect to another scheme, and no endless one", async () => {
    const [odd, endless] = [await serve(redirectTo("gopher://a.test/")), await serve(redirectTo("/again"))];
    await expect(requestOutbound(odd.url, {}, loopback)).rejects.toMatchObject(failure("invalid"));
    await expect(requestOutbound(endless.url, {}, loopback)).rejects.toMatchObject(
      failure("tooManyRedirects"),
    );
    expect(endless.received).toHaveLength(6);
  });

  test.each([
    [303, { method: "GET", body: Buffer.from("") }],
    [307, { method: "POST", body: Buffer.from("{}"), headers: { "content-type": "application/json" } }],
  ])("takes no credential to another site after a %i", async (status, expected) => {
    const other = await serve();
    const first = await serve(redirectTo(other.url, status));
    const headers = { "X-Api-Key": "secret", "Content-Type": "application/json" };
    await requestOutbound(first.url, { method: "POST", headers, body: "{}" }, loopback);

    expect(other.received).toMatchObject([expected]);
    expect(other.received[0].headers).not.toHaveProperty("x-api-key");
  });

  test("stops reading past the size limit", async () => {
    const [exact, endless] = [await serve(), await serve((_request, response) => response.write("hello!"))];
    const limited = { limits: { bytes: 5 } };
    expect((await requestOutbound(exact.url, limited, loopback)).status).toBe(200);
    await expect(requestOutbound(endless.url, limited, loopback)).rejects.toMatchObject(failure("tooLarge"));
  });

  test("gives up on a look-up, an answer or a body that never ends", async () => {
    const [silent, stalled] = [
      await serve(() => null),
      await serve((_request, response) => response.write("h")),
    ];
    const guard = { ...loopback, resolve: () => new Promise(() => null) };
    for (const address of ["http://a.test/", silent.url, stalled.url]) {
      const request = requestOutbound(address, { limits: { milliseconds: 50 } }, guard);
      await expect(request).rejects.toMatchObject({ reason: "timeout", isPassing: true });
    }
  });

  test("calls a server that hangs up unreachable", async () => {
    const server = await serve((_request, response) => response.destroy());
    await expect(requestOutbound(server.url, {}, loopback)).rejects.toMatchObject(failure("unreachable"));
  });
});
