import { useEffect } from "react";

const latestMilliseconds = 30_000;

export const canRunServiceWorker = (): boolean => import.meta.env.PROD && "serviceWorker" in navigator;

export const registerServiceWorker = (): Promise<ServiceWorkerRegistration> =>
  navigator.serviceWorker.register("/service-worker.js");

/** Registers once the page has loaded and is idle, or after 30 s if it never is. */
export function useServiceWorker(): void {
  useEffect(() => {
    if (!canRunServiceWorker()) return;
    new Promise((resolve) => {
      const whenIdle = (): unknown => (window.requestIdleCallback ?? setTimeout)(resolve);
      if (document.readyState === "complete") whenIdle();
      else addEventListener("load", whenIdle);
      setTimeout(resolve, latestMilliseconds);
    })
      .then(registerServiceWorker)
      // The site works without it, and the next visit tries again.
      .catch(() => undefined);
  }, []);
}
