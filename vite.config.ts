import { vitePlugin as remix } from "@remix-run/dev";
import tailwindcss from "@tailwindcss/vite";
import { defineConfig } from "vite";
import remixConfig from "./remix.config";
import { alias, inlineDependencies, onwarn } from "./vite.shared";

export default defineConfig(({ command }) => ({
  plugins: [tailwindcss(), remix(remixConfig)],
  resolve: { alias },
  build: { reportCompressedSize: false, rollupOptions: { onwarn } },
  ssr: command === "build" ? inlineDependencies : {},
  define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
}));
