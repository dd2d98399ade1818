import { fileURLToPath } from "node:url";
import { defineConfig } from "vite";
import solid from "vite-plugin-solid";
import { art } from "./art/plugin.ts";
import { codeSplitting } from "./build/chunks.ts";
import { inlineClassNames, shortClassNames } from "./build/class-names.ts";
import { languages } from "./build/languages/plugin.ts";

export default defineConfig(({ command }) => ({
  root: fileURLToPath(new URL(".", import.meta.url)),
  plugins: [
    languages(),
    solid({ babel: { plugins: command === "build" ? [inlineClassNames] : [] } }),
    shortClassNames,
    art(),
  ],
  build: {
    outDir: "../dist/web",
    // index.html states the same minimum, and checks for it.
    target: ["safari16.4", "chrome111", "firefox125"],
    emptyOutDir: true,
    manifest: true,
    // The content security policy allows no data: URL.
    assetsInlineLimit: 0,
    modulePreload: { polyfill: false },
    rolldownOptions: { output: { codeSplitting } },
  },
}));
