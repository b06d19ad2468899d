import { log } from "./log.server";

export interface Loop {
  wake: () => void;
  isHealthy: () => boolean;
  stop: () => Promise<void>;
}

interface Options {
  advice?: string;
  everyMilliseconds?: number;
}

/**
 * Runs `work` when woken, and at intervals in case a waking was lost. Runs never overlap, and wakings that come
 * during one lead to a single further run. `work` answers whether it left more to do.
 */
export function startLoop(name: string, work: () => Promise<boolean>, options: Options = {}): Loop {
  const { advice = "Check that Postgres is up.", everyMilliseconds = 1000 } = options;
  let running: Promise<void> | null = null;
  let isWanted = false;
  let isStopped = false;
  let isFailing = false;

  async function runWhileWanted(): Promise<void> {
    try {
      while (isWanted && !isStopped) {
        isWanted = false;
        if (await work()) isWanted = true;
        if (isFailing) log.info(`${name} works again.`);
        isFailing = false;
      }
    } catch (error) {
      if (!isFailing) log.error({ error }, `${name} failed, and will keep trying. ${advice}`);
      isFailing = true;
    }
  }

  function wake(): void {
    isWanted = true;
    running ??= runWhileWanted().finally(() => (running = null));
  }

  const timer = setInterval(wake, everyMilliseconds);
  return {
    wake,
    isHealthy: () => !isFailing,
    async stop() {
      isStopped = true;
      clearInterval(timer);
      await running;
    },
  };
}
