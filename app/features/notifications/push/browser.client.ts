import { canRunServiceWorker, registerServiceWorker } from "../install/use-service-worker";

export interface BrowserState {
  /** Null where a page cannot notify at all. */
  permission: NotificationPermission | null;
  canPush: boolean;
  endpoint: string | null;
}

const canPush = (): boolean => canRunServiceWorker() && "PushManager" in window;

async function findSubscription(): Promise<PushSubscription | null | undefined> {
  const registration = canPush() ? await navigator.serviceWorker.getRegistration() : undefined;
  return registration?.pushManager.getSubscription();
}

export async function inspectBrowser(): Promise<BrowserState> {
  const subscription = await findSubscription().catch(() => null);
  return {
    // Over plain http a browser says "denied", though no setting would change that.
    permission: "Notification" in window && isSecureContext ? Notification.permission : null,
    canPush: canPush(),
    endpoint: subscription?.endpoint ?? null,
  };
}

export async function unsubscribe(): Promise<void> {
  await (await findSubscription())?.unsubscribe();
}

/** Starts afresh: an earlier subscription may be another person's, or made for another key. */
export async function subscribe(applicationServerKey: string): Promise<Record<string, string>> {
  await registerServiceWorker();
  const { pushManager } = await navigator.serviceWorker.ready;
  await unsubscribe();
  const subscription = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey });
  return { endpoint: subscription.endpoint, ...subscription.toJSON().keys };
}
