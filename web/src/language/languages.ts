/** Every language, under its own name. All but English have a folder in web/languages/. */
export const LANGUAGES = {
  en: "English",
  es: "Español",
  fr: "Français",
  de: "Deutsch",
  zh: "简体中文",
} as const;

export type Language = keyof typeof LANGUAGES;

/** A language's words come in parts, each fetched with the screens that use it. The build writes them. */
export type PartName = "match" | "classic";

export const isLanguage = (tag: unknown): tag is Language => typeof tag === "string" && Object.hasOwn(LANGUAGES, tag);

/** The first of a browser's languages that we speak, whatever its region. */
export const bestLanguage = (wanted: readonly string[]): Language =>
  wanted.map((tag) => tag.split("-")[0]?.toLowerCase()).find(isLanguage) ?? "en";
