import { readFileSync } from "node:fs";
import sharp from "sharp";
import { expect, test } from "vitest";
import { sendMessage } from "~/features/chats/send-message.server";
import { aCase, anUpload } from "../../../test/support/cases";
import { call } from "../../../test/support/http";
import { makePdf, makePhoto, makeProtectedPdf, makeSidewaysPhoto } from "../../../test/support/specimens";
import { uploadDocument } from "./upload-document.server";

// Red on the left and blue on the right as it is stored, and marked as turned a quarter clockwise.
const heic = readFileSync("test/fixtures/sideways.heic");

test.each([
  ["A HEIC photo", async () => heic, "image/heic"],
  ["A JPEG named .HEIC", makeSidewaysPhoto, "image/jpeg"],
])(
  "%s is kept as it came, and previewed upright with no word of where it was taken",
  async (_name, make, contentType) => {
    const { adviser, customer, documentId, chatId } = await aCase();
    const original = await make();
    const { files } = await uploadDocument(customer, {
      documentId,
      file: await anUpload("IMG_01.HEIC", original),
    });
    const { attachment } = await sendMessage(customer, {
      chatId,
      file: await anUpload("IMG_01.HEIC", original),
    });
    expect(original.includes("Telefono")).toBe(true);

    for (const file of [files[0], attachment]) {
      expect(file.contentType).toBe(contentType);
      expect((await call(adviser, "GET", file.url)).bytes.equals(original)).toBe(true);
      const preview = sharp((await call(adviser, "GET", `${file.url}?preview=true`)).bytes);
      const { format, width, height, exif } = await preview.metadata();
      expect({ format, width, height, exif }).toEqual({
        format: "webp",
        width: 64,
        height: 128,
        exif: undefined,
      });
      const [red, , blue] = await preview.raw().toBuffer();
      expect(red).toBeGreaterThan(blue + 100);
    }
  },
);

test("a damaged photo has no preview, and is still given", async () => {
  const { adviser, customer, documentId } = await aCase();
  const damaged = heic.subarray(0, 200);
  const { url } = await uploadDocument(customer, { documentId, file: await anUpload("a.heic", damaged) });
  expect((await call(adviser, "GET", `${url}?preview=true`)).bytes.equals(damaged)).toBe(true);
});

test("a photo that was cut short is kept, and flagged at once", async () => {
  const { customer, documentId } = await aCase();
  const whole = await makePhoto({ width: 800, height: 600 });
  const warningsOf = async (bytes) =>
    (await uploadDocument(customer, { documentId, file: await anUpload("a.jpg", bytes) })).warnings.join();
  expect(await warningsOf(whole)).toBe("");
  expect(await warningsOf(whole.subarray(0, whole.length / 2))).toMatch(/a\.jpg.+could not be opened/);
});

test("a PDF that the authority would not take is kept, and flagged at once", async () => {
  const { customer, documentId } = await aCase();
  const sound = await makePdf();
  const warningsOf = async (bytes, filingLimit = 4_000_000) => {
    const uploader = { ...customer, firm: { ...customer.firm, filingLimit } };
    return (
      await uploadDocument(uploader, { documentId, file: await anUpload("a.pdf", bytes) })
    ).warnings.join();
  };
  expect(await warningsOf(sound)).toBe("");
  expect(await warningsOf(sound, 100)).toMatch(/a\.pdf.+larger than/);
  expect(await warningsOf(await makeProtectedPdf())).toMatch(/password/);
  expect(await warningsOf(Buffer.from("%PDF-1.7\nnothing more"))).toMatch(/could not be opened/);
});
