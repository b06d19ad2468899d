import { FrameImpl, Parser, type StompHeaders } from "@stomp/stompjs";
import { limits } from "~/platform/limits";
import { Refusal } from "~/platform/refusal";

export interface Frame {
  command: string;
  headers: Partial<StompHeaders>;
  body: string;
}

const versions = ["1.2", "1.1", "1.0"];

export const subprotocols = ["v12.stomp", "v11.stomp", "v10.stomp"];

/** Turns a socket's bytes into frames and back. A frame may span WebSocket messages, or share one. */
export class FrameCodec {
  private version = "1.0";
  private parsed: Frame[] = [];
  private unfinishedBytes = 0;

  private readonly parser = new Parser(
    (raw) => {
      const { command, headers, body } = FrameImpl.fromRawFrame(raw, this.escapesHeaders);
      this.parsed.push({ command, headers, body });
      this.unfinishedBytes = 0;
    },
    () => (this.unfinishedBytes = 0),
  );

  private get escapesHeaders(): boolean {
    return this.version !== "1.0";
  }

  /** Settles on the highest version that the client accepts. */
  negotiate(accepted = "1.0"): string {
    const version = versions.find((each) => accepted.split(",").includes(each));
    if (!version) throw new Refusal(400, "input.stompVersion", { values: { versions: versions.join(", ") } });
    return (this.version = version);
  }

  decode(bytes: Uint8Array): Frame[] {
    // The parser has no limit of its own. A frame can end only at a NUL, so the size is checked at each.
    for (let start = 0; start < bytes.length;) {
      const end = bytes.indexOf(0, start) + 1 || bytes.length;
      this.unfinishedBytes += end - start;
      if (this.unfinishedBytes > limits.frameBytes) {
        throw new Refusal(413, "input.frameTooLarge", { values: { limit: limits.frameBytes / 1024 } });
      }
      this.parser.parseChunk(Uint8Array.from(bytes.subarray(start, end)).buffer);
      start = end;
    }
    return this.parsed.splice(0);
  }

  encode(command: string, headers: StompHeaders, body?: unknown): string | ArrayBuffer {
    return FrameImpl.marshall({
      command,
      headers: body === undefined ? headers : { ...headers, "content-type": "application/json" },
      body: JSON.stringify(body),
      escapeHeaderValues: this.escapesHeaders,
    });
  }
}
