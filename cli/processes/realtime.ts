import { setFlagsFromString } from "node:v8";
import { log } from "~/platform/log.server";
import { createRuntime } from "~/platform/runtime.server";
import { onShutdown } from "~/platform/shutdown.server";
import { startRealtime } from "../../realtime/server";

// Left alone, V8 lets the heap reach four times what the sockets use before it collects.
setFlagsFromString("--heap-growing-percent=30");

const runtime = createRuntime();
const realtime = await startRealtime(runtime);
log.info({ port: runtime.settings.realtimePort }, "Realtime is listening.");

onShutdown(async () => {
  await realtime.stop();
  await runtime.db.$client.end({ timeout: 5 });
});
