import { useEffect, useState } from "react";
import { useTranslation } from "react-i18next";
import type { ResultOf } from "~/access/operation.server";
import { Alert } from "~/components/ui/alert";
import { Badge, type Tone } from "~/components/ui/badge";
import { Button } from "~/components/ui/button";
import { Card, CardHeader } from "~/components/ui/card";
import { inspectBrowser, subscribe, unsubscribe, type BrowserState } from "../push/browser.client";
import type { getDevice } from "../push/devices.server";
import { useIntent } from "./use-intent";

const tones = {
  unknown: "neutral",
  unsupported: "neutral",
  blocked: "warning",
  off: "neutral",
  desktop: "accent",
  on: "success",
} satisfies Record<string, Tone>;

/** Push is on only when the browser and the server hold the same subscription. */
function stateOf(browser: BrowserState | null, endpoint: string | null): keyof typeof tones {
  if (!browser) return "unknown";
  if (!browser.permission) return "unsupported";
  if (browser.permission !== "granted") return browser.permission === "denied" ? "blocked" : "off";
  return endpoint && browser.endpoint === endpoint ? "on" : "desktop";
}

export function DeviceCard({ device }: { device: ResultOf<typeof getDevice> }) {
  const { t } = useTranslation("notifications");
  const [browser, setBrowser] = useState<BrowserState | null>(null);
  const [work, setWork] = useState<"idle" | "busy" | "failed">("idle");
  const { send, isPending, error } = useIntent();
  const state = stateOf(browser, device.endpoint);
  const problem = work === "failed" ? t("device.failed") : error;
  const isBusy = work === "busy" || isPending;
  useEffect(() => void inspectBrowser().then(setBrowser), []);

  async function turnOn(): Promise<void> {
    const isAllowed = (await Notification.requestPermission()) === "granted";
    if (isAllowed && browser?.canPush) send({ intent: "subscribe", ...(await subscribe(device.publicKey)) });
  }

  async function turnOff(): Promise<void> {
    send({ intent: "unsubscribe" });
    await unsubscribe();
  }

  async function toggle(): Promise<void> {
    setWork("busy");
    const outcome = await (state === "on" ? turnOff() : turnOn()).then(
      () => "idle" as const,
      () => "failed" as const,
    );
    setBrowser(await inspectBrowser());
    setWork(outcome);
  }

  const labels: Partial<Record<typeof state, string>> = {
    off: t("device.turnOn"),
    desktop: browser?.canPush ? t("device.turnOnPush") : undefined,
    on: t("device.turnOff"),
  };

  return (
    <Card className="text-sm">
      <CardHeader title={t("device.title")}>
        <Badge tone={tones[state]}>{t(`device.states.${state}.name`)}</Badge>
      </CardHeader>
      <div className="grid grid-cols-1 gap-3 p-4">
        {problem && (
          <Alert tone="danger" role="alert">
            {problem}
          </Alert>
        )}
        <div className="flex flex-wrap items-center justify-between gap-3">
          <p aria-live="polite" className="text-muted-foreground">
            {t(`device.states.${state}.help`)}
          </p>
          {labels[state] && (
            <Button
              variant={state === "on" ? "outline" : "default"}
              aria-disabled={isBusy || undefined}
              onClick={() => isBusy || void toggle()}
            >
              {labels[state]}
            </Button>
          )}
        </div>
      </div>
    </Card>
  );
}
