const megabyte = 1024 * 1024;

export const limits = {
  bodyBytes: megabyte,
  webhookBytes: 3 * megabyte,
  fileBytes: 25 * megabyte,
  filesPerRequest: 20,
  importRows: 100_000,
  importColumns: 200,
  pageSize: 100,
  countedRows: 10_000,
  chatCharacters: 4096,
  frameBytes: 64 * 1024,
  subscriptionsPerSocket: 200,
} as const;

export const inMegabytes = (bytes: number): number => Math.floor(bytes / megabyte);
