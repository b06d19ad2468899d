import { z } from "zod";
import type { Visit } from "~/access/operation.server";
import { dataUrlBodyBytes, receiveDataUrl } from "~/platform/files/data-url.server";
import { Upload } from "~/platform/files/upload.server";
import { anyText, optional } from "~/platform/input/fields.server";
import { parseInput } from "~/platform/input/parse.server";
import { sendMessage } from "./send-message.server";

const attachment = z.object({
  body: optional(z.string()).describe("The file, as a base64 data URL"),
  name: optional(anyText(1000)),
  contentType: optional(anyText(200)).describe("Not trusted: the type is read from the content"),
});

/** The send form that JSON callers use, in which a file travels as a data URL. */
export const sendForm = {
  schema: sendMessage.input.extend(attachment.shape),
  multipart: true as const,
  byteLimit: dataUrlBodyBytes,

  async toInput({ files }: Visit, values: Record<string, unknown>): Promise<Record<string, unknown>> {
    if (values.body instanceof Upload) return { ...values, file: values.body };
    const { body, name } = parseInput(attachment, values);
    if (!body) return values;

    return { ...values, file: await receiveDataUrl(files, "body", name ?? "", body) };
  },
};
