/** What is read of a request. A `Request` is one, and a call from Node's server is spared making that. */
export interface Asking {
  method: string;
  url: string;
  headers: Pick<Headers, "get">;
  body: AsyncIterable<Uint8Array> | null;
}
