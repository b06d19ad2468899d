const endings = ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"];

/** For the time until `onShutdown` takes over: ends the process at once, but through its exit handlers. */
export function exitOnSignals(): void {
  for (const ending of endings) process.on(ending, () => process.exit(1));
}

/** Runs `stop` once when the process is told to end, or when the command that started it dies. Then exits. */
export function onShutdown(stop: () => Promise<void>): void {
  let isStopping = false;
  function shutDown(): void {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(1), 20_000).unref();
    void stop().finally(() => process.exit());
  }
  for (const ending of endings) process.removeAllListeners(ending).on(ending, shutDown);
}
