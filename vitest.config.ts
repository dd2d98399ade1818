import { defineConfig } from "vitest/config";
import { languages } from "./web/build/languages/plugin.ts";

export default defineConfig({
  plugins: [languages()],
  test: { include: ["test/**/*.test.ts"], testTimeout: 60_000, hookTimeout: 60_000 },
});
