import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import { createTypeScriptImportResolver } from "eslint-import-resolver-typescript";
import { importX } from "eslint-plugin-import-x";
import reactHooks from "eslint-plugin-react-hooks";
import globals from "globals";
import typescript from "typescript-eslint";

/** From the top down. A feature imports only from the rows below its own. */
const featureLayers = [
  ["imports", "exports"],
  ["lifecycle"],
  ["workflows", "campaigns"],
  ["outreach", "watches", "filed-mails", "page-views"],
  ["mail-templates"],
  ["audit", "operations", "sign-up", "inquiries", "whatsapp"],
  ["today", "portal", "timeline", "search", "profile", "inbox"],
  ["calendar", "filing", "payments", "starters"],
  ["leads", "rating", "modules", "contracts", "tasks", "meetings", "reminders"],
  ["products"],
  ["answers", "proceedings", "consents"],
  ["templates"],
  ["documents", "chats", "questions"],
  ["contacts"],
  ["notifications", "team", "firm", "shortcuts", "views", "icons"],
  ["users"],
];

const featureZones = featureLayers.flatMap((layer, depth) =>
  layer.map((feature) => ({
    target: `app/features/${feature}`,
    from: "app/features",
    except: [feature, ...featureLayers.slice(depth + 1).flat()],
    message: "Features import downwards. The order is in eslint.config.js.",
  })),
);

const workspaceZones = readdirSync("app/workspace").map((app) => ({
  target: `app/workspace/${app}`,
  from: "app/workspace",
  except: [...new Set([app, "labels"])],
  message: "The workspace apps are independent of each other.",
}));

const inApp = (...folders) => folders.map((folder) => `app/${folder}`);

const zones = [
  ...featureZones,
  ...workspaceZones,
  {
    target: "app/workspace",
    from: inApp("routes", "wiring"),
    message: "Only routes and entry points import these.",
  },
  {
    target: "app/routes",
    from: "db",
    except: ["vocabulary.ts"],
    message: "A route calls operations, never the database.",
  },
  {
    target: inApp("features", "shell", "components", "live", "http", "access", "platform", "i18n"),
    from: inApp("routes", "wiring", "workspace"),
    message: "Only routes and entry points import these.",
  },
  {
    target: inApp("shell", "components", "live", "http", "access", "platform", "i18n"),
    from: "app/features",
    message: "Shared code knows no feature.",
  },
  {
    target: inApp("access", "platform", "i18n"),
    from: inApp("http", "shell", "components", "live"),
    message: "This layer knows no transport and no screen.",
  },
  { target: "app/platform", from: "app/access", message: "The platform is below access." },
  { target: ["db/schema", "db/*.ts"], from: "app", message: "The database is the bottom layer." },
  { target: ["app", "db"], from: ["cli", "realtime"], message: "A process is an entry point." },
];

const tests = ["**/*.test.ts", "test/**", "e2e/**"];

export default defineConfig(
  globalIgnores(["build", ".tramite", "test-results"]),
  js.configs.recommended,
  // The rules that need types, and the one against import cycles, are in .oxlintrc.json.
  typescript.configs.recommended,
  {
    languageOptions: { globals: globals.node },
    plugins: { "import-x": importX, "react-hooks": reactHooks },
    settings: {
      "import-x/resolver-next": [createTypeScriptImportResolver()],
      "import-x/extensions": [".ts", ".tsx"],
      "import-x/parsers": { "@typescript-eslint/parser": [".ts", ".tsx"] },
    },
    rules: {
      eqeqeq: "error",
      "@typescript-eslint/no-non-null-assertion": "error",
      "@typescript-eslint/no-unused-vars": ["error", { ignoreRestSiblings: true }],
      "import-x/no-duplicates": "error",
      "import-x/no-restricted-paths": ["error", { zones }],
      "import-x/order": [
        "error",
        {
          groups: ["builtin", "external", "internal", "parent", "sibling"],
          pathGroups: [
            { pattern: "~db/**", group: "internal", position: "before" },
            { pattern: "~/**", group: "internal" },
          ],
          pathGroupsExcludedImportTypes: [],
          alphabetize: { order: "asc" },
        },
      ],
      "no-restricted-syntax": ["error", { selector: "ExportAllDeclaration", message: "No barrel files." }],
      "react-hooks/exhaustive-deps": "error",
      "react-hooks/rules-of-hooks": "error",
    },
  },
  {
    // Queries and commands. The files left out are a feature's own transports.
    files: ["app/{features,workspace}/**/*.server.ts", "app/access/**", "app/platform/**", "realtime/**"],
    ignores: ["**/{calls,intents,authenticator}.server.ts", ...tests],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            {
              group: ["@remix-run/*", "react", "react-*", "~/http/*"],
              message: "An operation knows no transport.",
            },
          ],
        },
      ],
    },
  },
  {
    files: [...tests, "*.config.js", "bin/**"],
    // Playwright's fixtures take an empty pattern, and a function called `use` that is no React hook.
    rules: {
      "import-x/no-restricted-paths": "off",
      "no-empty-pattern": "off",
      "react-hooks/rules-of-hooks": "off",
    },
  },
  {
    files: ["e2e/journeys/**", "e2e/support/errands.ts"],
    rules: {
      "no-restricted-syntax": [
        "error",
        {
          selector:
            "MemberExpression[property.name=request][parent.type!=CallExpression], Identifier[name=/^(fetch|signedInAs)$/]",
          message: "A journey uses the screens alone.",
        },
      ],
    },
  },
);
