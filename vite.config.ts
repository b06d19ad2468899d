import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import remixConfig from "./remix.config";
import { alias, inlineDependencies, onwarn } from "./vite.shared";

/** What nearly every page needs. As dozens of tiny files it would gzip a tenth heavier. */
const sharedByAllPages = [
  /node_modules\/(react|react-dom|@remix-run\/react|i18next|react-i18next|lucide-react)\//,
  /app\/shell\/(?!side-frame|user-menu).*\.tsx$/,
  /app\/components\/(ui\/(?!popover)|form\/(form|field|file-button|picked)|time|empty-state|file-link)/,
  /app\/live\/use-live/,
];

const manualChunks = (id: string): string | undefined =>
  sharedByAllPages.some((pattern) => pattern.test(id)) ? "shared" : undefined;

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [tailwindcss(), remix(remixConfig)],
  resolve: { alias },
  // Left to discover them, the development server also tries to bundle the server's packages for a browser.
  optimizeDeps: {
    noDiscovery: true,
    include: ["@radix-ui/react-popover", "@stomp/stompjs", "i18next", "lucide-react", "react-i18next"],
  },
  build: {
    reportCompressedSize: false,
    rollupOptions: { onwarn, output: isSsrBuild ? {} : { manualChunks } },
  },
  ssr: command === "build" ? inlineDependencies : {},
  define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
}));
