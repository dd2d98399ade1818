import { loadLanguage, loadParts } from "../web/src/language/current.ts";

// Import this in a test of the browser's words, which cannot be said until a language has been loaded.
await loadLanguage("en");
await loadParts("match", "classic");
