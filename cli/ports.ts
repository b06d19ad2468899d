import { once } from "node:events";
import { createServer } from "node:net";
import { StartupError } from "~/platform/settings.server";

export async function requireFreePort(host: string, port: number, setting: string): Promise<void> {
  const server = createServer();
  try {
    await once(server.listen(port, host), "listening");
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code === "EADDRINUSE")
      throw new StartupError(`Port ${port} is already in use. Set ${setting} to a free one.`);
    if (code === "EACCES")
      throw new StartupError(`This user may not listen on port ${port}. Set ${setting} to another.`);
    throw new StartupError(`HOST must be an address of this machine, and ${host} is not.`);
  }
  await once(server.close(), "close");
}
