/** Runs `stop` once when the process is told to end, or when the command that started it dies. Then exits. */
export function onShutdown(stop: () => Promise<void>): void {
  let isStopping = false;
  function shutDown(): void {
    if (isStopping) return;
    isStopping = true;
    setTimeout(() => process.exit(1), 20_000).unref();
    void stop().finally(() => process.exit());
  }
  for (const event of ["SIGINT", "SIGTERM", "SIGHUP", "disconnect"]) process.on(event, shutDown);
}
