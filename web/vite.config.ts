import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const FONTS = ["@fontsource/cinzel", "@fontsource-variable/inter"];

/** The oldest browsers that have all that the client uses. `browser-check.js` turns others away. */
const OLDEST = { Safari: "16.4", iOS: "16.4", Chrome: "111", Edge: "111", Firefox: "121" };

/** Lists them in the page's notice for a browser that is too old. */
const oldestBrowsers: Plugin = {
  name: "oldest-browsers",
  transformIndexHtml: {
    order: "pre",
    handler(html) {
      const items = Object.entries(OLDEST).map(([name, version]) => `<li>${name} ${version}</li>`);
      return html.replace("%OLDEST_BROWSERS%", items.join(""));
    },
  },
};

/** Vite's own list of licences misses what only a stylesheet brings in. */
const fontLicenses: Plugin = {
  name: "font-licenses",
  generateBundle() {
    const texts = FONTS.map((font) => readFileSync(`node_modules/${font}/LICENSE`, "utf8"));
    this.emitFile({
      type: "asset",
      fileName: "assets/font-licenses.txt",
      source: texts.join("\n"),
    });
  },
};

/** Tells `dicehall site`, which needs no Node, where npm's packages are to be had. */
const buildFacts: Plugin = {
  name: "build-facts",
  generateBundle() {
    const asked = [process.env.npm_execpath ?? "", "config", "get", "registry"];
    const { origin, pathname } = new URL(execFileSync(process.execPath, asked).toString());
    const source = JSON.stringify({ registry: origin + pathname });
    this.emitFile({ type: "asset", fileName: "build.json", source });
  },
};

/** Picks out of 4,000 icons those that a built-in card or the table names. */
const cardIcons: Plugin = {
  name: "card-icons",
  resolveId: (id) => (id === "virtual:card-icons" ? id : undefined),
  load(id) {
    if (id !== "virtual:card-icons") return;
    const read = (path: string) => readFileSync(path, "utf8");
    const { icons } = JSON.parse(read("node_modules/@iconify-json/game-icons/icons.json"));
    const sources = [
      "../src/dicehall/games/dice_mage/data/cards.csv",
      "src/games/dice-mage/Art.tsx",
    ];
    const names = sources.flatMap((path) => read(path).match(/(?<=[,"])[a-z0-9-]+(?=[,"])/g) ?? []);
    const outlines = (name: string) =>
      [...icons[name].body.matchAll(/ d="([^"]+)"/g)].map((d) => d[1]);
    const used = names
      .filter((name) => Object.hasOwn(icons, name))
      .map((name) => [name, outlines(name)]);
    return `export default ${JSON.stringify(Object.fromEntries(used))};`;
  },
};

export default defineConfig({
  base: "./",
  plugins: [oldestBrowsers, fontLicenses, buildFacts, cardIcons],
  worker: { format: "es" },
  build: {
    target: Object.entries(OLDEST).map(([name, version]) => name.toLowerCase() + version),
    outDir: "../src/dicehall/server/static",
    emptyOutDir: true,
    rolldownOptions: {
      checks: { bundlerTimings: false },
      input: { index: "index.html", "service-worker": "src/offline/serviceWorker.ts" },
      // A service worker looks after only its own folder and those below it.
      output: {
        entryFileNames: ({ name }) => (name === "index" ? "assets/[name]-[hash].js" : "[name].js"),
      },
    },
    // The page's security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // three.js is one large chunk, which is loaded only for a table that needs it.
    chunkSizeWarningLimit: 700,
    license: { fileName: "assets/licenses.md" },
  },
});
