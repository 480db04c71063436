import { readFileSync } from "node:fs";
import { defineConfig, type Plugin } from "vite";

const FONTS = ["@fontsource/cinzel", "@fontsource-variable/inter"];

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

export default defineConfig({
  base: "./",
  plugins: [fontLicenses],
  build: {
    outDir: "../src/dicehall/server/static",
    emptyOutDir: true,
    // The page's security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    // three.js is one large chunk, which is loaded only for a table that needs it.
    chunkSizeWarningLimit: 700,
    license: { fileName: "assets/licenses.md" },
  },
});
