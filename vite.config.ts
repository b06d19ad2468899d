import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import remixConfig from "./remix.config";
import { alias, inlineDependencies, onwarn, serverPlugins } from "./vite.shared";
import {
  compressAssets,
  dropUnusedRemixFeatures,
  importIconsOneByOne,
  manualChunks,
  slimManifest,
} from "./vite.weight";

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    tailwindcss(),
    remix(remixConfig),
    importIconsOneByOne(),
    dropUnusedRemixFeatures(),
    slimManifest(),
    compressAssets(),
    isSsrBuild && serverPlugins(),
  ],
  resolve: { alias },
  // Left to discover them, the development server also tries to bundle the server's packages for a browser.
  optimizeDeps: {
    noDiscovery: true,
    include: [
      "@radix-ui/react-popover",
      "@stomp/stompjs",
      "altcha-lib",
      "altcha-lib/algorithms/web/pbkdf2",
      "i18next",
      "lucide-react",
      "quill",
      "react-i18next",
    ],
  },
  build: {
    reportCompressedSize: false,
    // For old browsers, Vite turns private fields into weak maps, which the server has no need to pay for.
    ...(isSsrBuild && { target: "node20" }),
    rollupOptions: { onwarn, output: isSsrBuild ? {} : { manualChunks } },
  },
  ssr: command === "build" ? inlineDependencies : {},
  define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
}));
