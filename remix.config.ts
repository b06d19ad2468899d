import type { VitePluginConfig } from "@remix-run/dev";

export default {
  future: {
    v3_fetcherPersist: true,
    v3_relativeSplatPath: true,
    v3_routeConfig: true,
    v3_throwAbortReason: true,
    // Single fetch needs turbo-stream, whose CVE-2026-34077 has no fix for Remix 2.
    v3_singleFetch: false,
    v3_lazyRouteDiscovery: false,
  },
} satisfies VitePluginConfig;
