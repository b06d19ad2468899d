import fc from "fast-check";
import { expect, test } from "vitest";
import { FrameCodec } from "./frames";

const bytes = (text) => new TextEncoder().encode(text);

test("frames survive being cut anywhere, heartbeats between them included", () => {
  const headerValue = fc.string({ unit: fc.constantFrom(..."añ:\n/") }).map((value) => `<${value}>`);
  const frame = fc.record({
    destination: headerValue,
    body: fc.record({ value: fc.string({ unit: "grapheme" }) }),
  });

  fc.assert(
    fc.property(fc.array(frame, { maxLength: 5 }), fc.integer({ min: 1, max: 40 }), (frames, pieceSize) => {
      const codec = new FrameCodec();
      codec.negotiate("1.2");
      const stream = bytes(
        frames.map(({ destination, body }) => codec.encode("SEND", { destination }, body)).join("\n"),
      );

      const decoded = [];
      for (let start = 0; start < stream.length; start += pieceSize)
        decoded.push(...codec.decode(stream.subarray(start, start + pieceSize)));
      expect(
        decoded.map(({ headers, body }) => ({ destination: headers.destination, body: JSON.parse(body) })),
      ).toEqual(frames);
    }),
  );
});

test("the size limit is for one frame, however it is cut and however many share a message", () => {
  const frameOf = (size) => `SEND\n\n${"x".repeat(size)}\0`;
  expect(new FrameCodec().decode(bytes(frameOf(60_000).repeat(3)))).toHaveLength(3);

  const codec = new FrameCodec();
  codec.decode(bytes(`SEND\n\n${"x".repeat(60_000)}`));
  expect(() => codec.decode(bytes("x".repeat(6000)))).toThrow("input.frameTooLarge");
});

test("the highest shared version wins", () => {
  const negotiate = (accepted) => new FrameCodec().negotiate(accepted);
  expect([negotiate("1.0,1.1,1.2"), negotiate("1.1,2.0"), negotiate(undefined)]).toEqual([
    "1.2",
    "1.1",
    "1.0",
  ]);
  expect(() => negotiate("2.0")).toThrow("input.stompVersion");
});
