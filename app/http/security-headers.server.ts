import type { Settings } from "~/platform/settings.server";

export function secureDocument(
  headers: Headers,
  { appUrl, realtimeUrl, wompi }: Settings,
  { nonce, isEmbeddable }: { nonce: string; isEmbeddable: boolean },
): void {
  const policy = [
    "default-src 'self'",
    `script-src 'self' 'nonce-${nonce}'`,
    `style-src 'self' 'nonce-${nonce}'`,
    // The welcome video, and those in rich text.
    "frame-src 'self' https://www.youtube-nocookie.com",
    `connect-src 'self' ${new URL(realtimeUrl).origin}`,
    "img-src 'self' blob: data:",
    // stompjs keeps its heartbeat in a worker, whose timers a hidden tab does not slow.
    "worker-src 'self' blob:",
    "object-src 'none'",
    "base-uri 'none'",
    // A browser holds this against the redirect that answers a form too, and paying online is one.
    `form-action 'self'${wompi ? ` ${new URL(wompi.checkoutUrl).origin}` : ""}`,
    `frame-ancestors ${isEmbeddable ? "*" : "'none'"}`,
  ];
  // Vite's development server injects styles and a socket of its own.
  if (import.meta.env.PROD) headers.set("Content-Security-Policy", policy.join("; "));
  if (appUrl.startsWith("https:")) headers.set("Strict-Transport-Security", "max-age=31536000");
  headers.set("X-Content-Type-Options", "nosniff");
  // One-time links hold their token in the address.
  headers.set("Referrer-Policy", "same-origin");
  headers.set("Cache-Control", "no-store");
}
