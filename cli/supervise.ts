import { spawn, type ChildProcess } from "node:child_process";
import { once } from "node:events";
import { log } from "~/platform/log.server";

const restartMilliseconds = 2000;

export interface Supervised {
  readonly hasDied: boolean;
  stop(): Promise<void>;
}

/** Keeps a Node process running. One that dies is started again, and takes no other down with it. */
export function supervise(name: string, nodeArguments: string[], env: NodeJS.ProcessEnv): Supervised {
  let child: ChildProcess | null = null;
  let restart: NodeJS.Timeout | undefined;
  let isStopping = false;

  function launch(): void {
    // Detached, so that Ctrl-C reaches it once, through `stop`, and not from the terminal as well.
    // The IPC channel closes if this process is killed outright, and that tells the child to end too.
    child = spawn(process.execPath, nodeArguments, {
      env,
      detached: true,
      windowsHide: true,
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
    child.once("exit", (code, signal) => {
      child = null;
      if (isStopping) return;
      restart = setTimeout(() => {
        log.warn({ process: name, code, signal }, "A process ended, and is being started again.");
        launch();
      }, restartMilliseconds);
    });
  }

  launch();
  return {
    get hasDied() {
      return restart !== undefined;
    },
    async stop() {
      isStopping = true;
      clearTimeout(restart);
      if (child?.kill("SIGTERM")) await once(child, "exit");
    },
  };
}
