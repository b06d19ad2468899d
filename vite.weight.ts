/** What keeps the browser's script small. `npx playwright test budget` weighs the result. */
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { promisify } from "node:util";
import { brotliCompress, constants, gzip } from "node:zlib";
import type { Plugin } from "vite";
import { withoutImports } from "./app/http/lean-manifest";
import remixConfig from "./remix.config";

/**
 * The portal's first page and all that it imports, which is also most of what any other page needs. As dozens
 * of tiny files it would gzip a tenth heavier.
 */
const sharedByAllPages = [
  /node_modules\/(react|react-dom|@remix-run\/react|i18next|react-i18next)\//,
  /\/app\/(root|routes\/app\/frame|routes\/app\/home)\.tsx$/,
];

export const manualChunks = (id: string): string | undefined =>
  sharedByAllPages.some((pattern) => pattern.test(id)) ? "shared" : undefined;

/** Through Lucide's index every page would depend on every icon that any page draws. */
export function importIconsOneByOne(): Plugin {
  const folder = "lucide-react/dist/esm";
  const index = readFileSync(createRequire(import.meta.url).resolve(`${folder}/lucide-react.mjs`), "utf8");

  function toImport(specifier: string): string {
    const [name, localName = name] = specifier.trim().split(" as ");
    const file = new RegExp(`default as ${name}\\b.* from '\\./(.+)'`).exec(index)?.[1];
    return file
      ? `import ${localName} from "${folder}/${file}";`
      : `import { ${specifier} } from "lucide-react";`;
  }

  return {
    name: "import-icons-one-by-one",
    apply: "build",
    transform: (code) =>
      code.replace(/import \{([^}]+)\} from "lucide-react";/g, (_whole, specifiers: string) =>
        specifiers.split(",").map(toImport).join("\n"),
      ),
  };
}

/** Remix reads its flags as it runs. Told at build time which are off, Rollup drops the code behind them. */
export function dropUnusedRemixFeatures(): Plugin {
  const unused = Object.entries(remixConfig.future).flatMap(([flag, isOn]) => (isOn ? [] : flag));
  const reads = new RegExp(`(\\w+\\.)*future\\.(${unused.join("|")})\\b`, "g");
  return {
    name: "drop-unused-remix-features",
    apply: "build",
    transform: (code, id) => (id.includes("/@remix-run/react/") ? code.replace(reads, "false") : null),
  };
}

const assets = "build/client/assets";

/** Remix writes its list of routes while it builds the server. */
export function slimManifest(): Plugin {
  const start = "window.__remixManifest=";
  return {
    name: "slim-manifest",
    apply: (_config, { isSsrBuild }) => isSsrBuild === true,
    closeBundle() {
      for (const name of readdirSync(assets).filter((each) => each.startsWith("manifest-"))) {
        const script = readFileSync(`${assets}/${name}`, "utf8");
        if (!script.startsWith(start)) continue;
        const manifest = JSON.parse(script.slice(start.length, -1)) as Parameters<typeof withoutImports>[0];
        writeFileSync(`${assets}/${name}`, `${start}${JSON.stringify(withoutImports(manifest))};`);
      }
    },
  };
}

/** Below this, compressing saves less than its headers cost. */
const smallestCompressed = 256;

/** Once and as hard as possible, instead of at every request. It runs last, when the list of routes is final. */
export function compressAssets(): Plugin {
  async function compress(name: string): Promise<void> {
    const path = `${assets}/${name}`;
    const bytes = await readFile(path);
    if (bytes.length < smallestCompressed) return;
    await writeFile(`${path}.br`, await promisify(brotliCompress)(bytes));
    await writeFile(`${path}.gz`, await promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }));
  }

  return {
    name: "compress-assets",
    apply: (_config, { isSsrBuild }) => isSsrBuild === true,
    closeBundle: {
      order: "post",
      sequential: true,
      async handler() {
        await Promise.all(
          readdirSync(assets)
            .filter((name) => /\.(js|css|svg)$/.test(name))
            .map(compress),
        );
      },
    },
  };
}
