import { existsSync, readdirSync, readFileSync, truncateSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { expect, onTestFinished, test } from "vitest";
import { firm } from "~db/schema/firm";
import { getRuntime } from "~/platform/runtime.server";
import { aPort, isListening, waitUntil } from "../servers/program";
import { fillDisk, onSmallDisk } from "../servers/small-disk";
import { aProcess, runCommand } from "../servers/tramite";
import { aCase } from "../support/cases";
import { clock } from "../support/clock";
import { anEmptyInstallation } from "../support/databases";
import { formOf } from "../support/http";
import { anAdministrator, db } from "../support/people";

const { settings } = getRuntime();
const own = { DATABASE_URL: settings.databaseUrl, DATA_DIR: settings.dataDirectory, SECRET: settings.secret };
const refusal = (reason) => ({
  code: 1,
  output: expect.stringMatching(new RegExp(`^tramite: .*${reason}.*\n$`, "m")),
});

test("restore overwrites nothing by accident", { timeout: 180_000 }, async () => {
  await anAdministrator({ firstName: "Carolina" });
  const [real, demo] = ["real", "demo"].map((name) => join(settings.dataDirectory, `${name}.tar.gz`));
  await runCommand(["backup", real], own);
  await db.update(firm).set({ isDemo: true });
  await runCommand(["backup", demo], own);
  expect(await runCommand(["backup", real], own)).toEqual(refusal("already exists"));

  const { variables, query } = await anEmptyInstallation();
  const restore = (...more) => runCommand(["restore", ...more], variables);
  expect(await restore(real)).toMatchObject({ code: 0 });
  expect(readFileSync(join(variables.DATA_DIR, "secret"), "utf8")).toBe(settings.secret);

  await query((sql) => sql`update users set first_name = 'Changed'`);
  expect(await restore(real)).toEqual(refusal("--overwrite"));
  expect(await restore(demo, "--overwrite")).toEqual(refusal("real firm"));
  expect(await query((sql) => sql`select 1`.then(() => restore(real, "--overwrite")))).toEqual(
    refusal("Stop it first"),
  );
  truncateSync(demo, 500);
  expect(await restore(demo, "--overwrite")).toEqual(refusal("damaged"));
  const names = () => query((sql) => sql`select first_name from users`.values());
  expect(await names()).toEqual([["Changed"]]);

  expect(await restore(real, "--overwrite")).toMatchObject({ code: 0 });
  expect(await names()).toEqual([["Carolina"]]);

  await query(
    (sql) => sql`insert into drizzle.__drizzle_migrations (hash, created_at) values ('later', 9e12)`,
  );
  expect(await runCommand(["migrate"], variables)).toEqual(refusal("database is newer"));
});

test("a wrong DATA_DIR is refused, and not taken for an empty installation", async () => {
  const [DATA_DIR, archive] = ["mistyped", "mistyped.tar.gz"].map((name) =>
    join(settings.dataDirectory, name),
  );
  const { DATABASE_URL } = own;
  expect(await runCommand(["check-files"], { DATA_DIR })).toEqual(refusal("no installation"));
  expect(await runCommand(["backup", archive], { DATA_DIR, DATABASE_URL })).toEqual(refusal("no secret"));
  expect([DATA_DIR, archive].filter(existsSync)).toEqual([]);
});

test("a full disk refuses an upload by name and keeps none of it, and SIGTERM lets one finish", async () => {
  // The process under test reads the real clock.
  clock.set(new Date());
  const { customer, chatId } = await aCase();
  const [DATA_DIR, port] = [join(settings.dataDirectory, "small"), await aPort()];
  const wrap = (commandLine) => onSmallDisk(DATA_DIR, 8, commandLine);
  const web = await aProcess("web", { ...own, DATA_DIR, PORT: `${port}` }, { wrap }).start();
  onTestFinished(() => web.stop());

  /** Sends a file of 3 MB, and runs `midway` when the server has the request and a third of it is sent. */
  async function upload(midway) {
    const form = new Response(formOf({ file: new File([Buffer.alloc(3_000_000)], "a.bin") }));
    const headers = {
      "Content-Type": form.headers.get("Content-Type"),
      Authorization: `Bearer ${customer.token}`,
      Expect: "100-continue",
    };
    const bytes = Buffer.from(await form.arrayBuffer());
    const sending = request(`${web.origin}/api/v1/chats/${chatId}/messages`, { method: "POST", headers });
    const answered = new Promise((resolve, reject) => sending.on("response", resolve).on("error", reject));
    await new Promise((resolve) => sending.on("continue", resolve));
    sending.write(bytes.subarray(0, 1_000_000));
    await midway();
    sending.end(bytes.subarray(1_000_000));
    const response = await answered;
    return { status: response.statusCode, ...JSON.parse(await text(response)) };
  }

  let makeRoom;
  expect(await upload(() => (makeRoom = fillDisk(web, DATA_DIR, 500_000)))).toMatchObject({
    status: 503,
    code: "input.storeFull",
  });
  makeRoom();
  expect(
    readdirSync(`/proc/${web.child.pid}/root${DATA_DIR}/files`, { recursive: true }).filter(
      (name) => name.length > 2,
    ),
  ).toEqual([]);

  let ended;
  const stop = () => {
    ended = web.stop("SIGTERM");
    return waitUntil("the port to close", async () => !(await isListening(port)));
  };
  expect(await upload(stop)).toMatchObject({ status: 200, attachment: { size: 3_000_000 } });
  expect(await ended).toBe(0);
});
