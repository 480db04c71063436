import { defineConfig } from "vite";

export default defineConfig({
  base: "./",
  build: {
    outDir: "../src/dicehall/server/static",
    emptyOutDir: true,
    // The page's security policy allows no inlined fonts.
    assetsInlineLimit: 0,
    license: { fileName: "assets/licenses.md" },
  },
});
