import { Readable } from "node:stream";
import { buffer, text as readText } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { Busboy } from "@fastify/busboy";
import type { Visit } from "~/access/operation.server";
import { receiveUpload, Upload } from "~/platform/files/upload.server";
import { inMegabytes, limits } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";
import { StorageFailure } from "~/platform/storage/storage";
import type { Asking } from "./asking";
import type { FormValues } from "./form-outcome";

/** A repeated name becomes a list. */
function groupEntries<Value>(entries: Iterable<[string, Value]>): Record<string, Value | Value[]> {
  const lists = new Map<string, Value[]>();
  for (const [name, value] of entries) {
    if (!lists.get(name)?.push(value)) lists.set(name, [value]);
  }
  return Object.fromEntries(
    [...lists].map(([name, list]) => [name, list.length > 1 ? list : (list[0] as Value)]),
  );
}

export const readQuery = (request: Asking): FormValues => groupEntries(new URL(request.url).searchParams);

const malformed = (): Refusal => new Refusal(400, "input.malformed");
const tooLarge = (bytes: number): Refusal =>
  new Refusal(413, "input.bodyTooLarge", { values: { limit: inMegabytes(bytes) } });

/** Reads a JSON, URL-encoded or multipart body under the limits. Files go to the store as they stream. */
export class RequestBody {
  private readonly parts: [string, string | Upload][] = [];
  private postponed?: Error;

  constructor(
    private readonly request: Asking,
    private readonly visit: Visit,
  ) {}

  /** The text fields read so far, which a refusal halfway through does not lose. */
  get typed(): FormValues {
    return groupEntries(this.parts.filter((part): part is [string, string] => typeof part[1] === "string"));
  }

  async read(textLimit: number = limits.bodyBytes): Promise<Record<string, unknown>> {
    const type = this.request.headers.get("Content-Type")?.toLowerCase() ?? "";
    // Nothing that a guest can do takes a file.
    if (type.startsWith("multipart/form-data")) return this.readMultipart(this.visit.actor !== null);

    const text = await readText(this.chunks(textLimit));
    if (type.startsWith("application/x-www-form-urlencoded")) {
      for (const entry of new URLSearchParams(text)) this.parts.push(entry);
      return this.typed;
    }
    if (!text) return {};
    if (!type.startsWith("application/json")) throw new Refusal(415, "input.contentType");
    return parseObject(text);
  }

  readBytes(limit: number = limits.bodyBytes): Promise<Buffer> {
    return buffer(this.chunks(limit));
  }

  /** After a fault of ours a row may have committed, so then it is left to the sweep. */
  async discardUploadsAfter({ status }: Refusal): Promise<void> {
    if (status >= 500) return;
    for (const [, value] of this.parts) {
      // So is whatever cannot be removed now.
      if (value instanceof Upload)
        await this.visit.files.remove(value.bytes.storageKey).catch(() => undefined);
    }
  }

  private async readMultipart(takesFiles: boolean): Promise<Record<string, unknown>> {
    const parser = createParser(this.request);
    let receiving = Promise.resolve();
    let refuse: (error: unknown) => void = () => undefined;
    const refused = new Promise<never>((_resolve, reject) => (refuse = reject));
    const contents: Readable[] = [];
    let textBytes = 0;

    parser.on("field", (name, value, _nameIsCut, valueIsCut) => {
      textBytes += name.length + value.length;
      if (valueIsCut || textBytes > limits.bodyBytes) refuse(tooLarge(limits.bodyBytes));
      else this.parts.push([name, value]);
    });
    parser.on("file", (name, content, fileName) => {
      contents.push(content);
      content.on("error", () => refuse(malformed()));
      // A file input left empty still sends a part, with no name.
      if (!fileName || !takesFiles) return void content.resume();
      // One at a time, so that pages keep the order in which they were sent.
      receiving = receiving.then(() => this.receive(name, fileName, content));
      receiving.catch(refuse);
    });
    parser.on("filesLimit", () => {
      refuse(new Refusal(413, "input.tooManyFiles", { values: { limit: limits.filesPerRequest } }));
    });

    const byteLimit = limits.bodyBytes + (takesFiles ? limits.fileBytes * limits.filesPerRequest : 0);
    const parsed = pipeline(this.chunks(byteLimit), parser).catch((error: unknown) => {
      throw error instanceof Refusal ? error : malformed();
    });
    try {
      await Promise.race([parsed.then(() => receiving), refused]);
    } finally {
      for (const stream of [parser, ...contents]) stream.destroy();
      await receiving.catch(() => undefined);
    }
    if (this.postponed) throw this.postponed;
    return groupEntries(this.parts);
  }

  private async receive(name: string, fileName: string, content: Readable): Promise<void> {
    try {
      this.parts.push([name, await receiveUpload(this.visit.files, fileName, content)]);
    } catch (error) {
      // A program is refused at once. A page reads on, to give back the fields that come after the file.
      const isExpected = error instanceof Refusal || error instanceof StorageFailure;
      if (!isExpected || this.visit.source !== "page") throw error;
      this.postponed ??= error;
      content.resume();
    }
  }

  private async *chunks(limit: number): AsyncIterable<Uint8Array> {
    if (!this.request.body) return;
    const source = Readable.from(this.request.body);
    let size = 0;
    try {
      if (Number(this.request.headers.get("Content-Length")) > limit) throw tooLarge(limit);
      for await (const chunk of source.iterator({ destroyOnReturn: false }) as AsyncIterable<Uint8Array>) {
        size += chunk.length;
        if (size > limit) throw tooLarge(limit);
        yield chunk;
      }
    } finally {
      // A browser reads no answer until it has sent everything, so the rest is let through and dropped.
      source.on("error", () => undefined).resume();
    }
  }
}

function createParser(request: Asking): InstanceType<typeof Busboy> {
  try {
    return new Busboy({
      headers: { "content-type": request.headers.get("Content-Type") ?? "" },
      limits: { files: limits.filesPerRequest, fieldSize: limits.bodyBytes },
    });
  } catch {
    throw malformed();
  }
}

function parseObject(text: string): Record<string, unknown> {
  let value: unknown;
  try {
    value = JSON.parse(text);
  } catch {
    throw malformed();
  }
  if (typeof value !== "object" || !value || Array.isArray(value))
    throw new Refusal(422, "input.notAnObject");
  return value as Record<string, unknown>;
}
