import { once } from "node:events";
import { PassThrough, Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { createReadableStreamFromReadable } from "@remix-run/node";
import { expect, test, vi } from "vitest";
import { writeBody } from "./write-body.server";

const bodyOf = (chunks) => createReadableStreamFromReadable(Readable.from(chunks, { objectMode: false }));

test("a client that reads gets the whole body", async () => {
  const client = new PassThrough();
  const chunks = ["á", "b", "c"].map((letter) => letter.repeat(100_000));
  const [received] = await Promise.all([text(client), writeBody(bodyOf(chunks), client)]);
  expect(received).toBe(chunks.join(""));
});

test("a download waits for its client, and stops being made when the client leaves", async () => {
  let made = 0;
  let isClosed = false;
  function* chunks() {
    try {
      for (; made < 1000; made++) yield "x".repeat(100_000);
    } finally {
      isClosed = true;
    }
  }

  const client = new PassThrough();
  const writing = writeBody(bodyOf(chunks()), client);
  await expect.poll(() => client.writableNeedDrain).toBe(true);
  client.destroy();
  await writing;
  await expect.poll(() => isClosed).toBe(true);
  expect(made).toBeLessThan(20);
});

test("a client that left before its answer was ready is no error, and the body is let go", async () => {
  const cancel = vi.fn();
  const client = new PassThrough().destroy();
  await once(client, "close");
  await writeBody(new ReadableStream({ pull: (body) => body.enqueue(Buffer.from("x")), cancel }), client);
  await expect.poll(() => cancel).toHaveBeenCalled();
});

test("a body that fails breaks the connection, so that half a file does not pass for whole", async () => {
  function* chunks() {
    yield "half";
    throw new Error("The disk is gone.");
  }
  const client = new PassThrough();
  await expect(writeBody(bodyOf(chunks()), client)).rejects.toThrow("The disk is gone.");
  expect([client.destroyed, client.writableEnded]).toEqual([true, false]);
});

test("the server's own listeners raise no warning of a leak", async () => {
  const warn = vi.spyOn(process, "emitWarning");
  const client = new PassThrough();
  // As many as Node allows without a warning, so that the first one the writer adds would raise it.
  for (let count = 0; count < 10; count++) client.on("close", () => undefined);
  await writeBody(bodyOf(["a"]), client);
  expect(warn).not.toHaveBeenCalled();
  warn.mockRestore();
});
