import type { Page } from "@playwright/test";
import { PERSONAS } from "../../shared/personas.ts";
import type { Catalog } from "../../web/src/language/catalog.ts";

// The pseudo-language is English with a zero-width space after each word of the catalog. Playwright ignores that mark,
// so a test finds things by their English names. It tells which words to lengthen, and which were never translated.

/** What people may be called on a page that is checked, besides "Guest". */
export const NAMES = ["Christopher", "Christina", "Mohammed Ali"];

/** Runs in the page, on each part of the English catalog. */
function mark(part: Partial<Catalog>) {
  const marked = (text: string) => text.replace(/(\p{L}+)\u200b?/gu, "$1\u200b");
  part.messages = part.messages!.map((message) => {
    if (typeof message === "string") return marked(message);
    return (slots) =>
      message(slots)
        .flat(Infinity)
        .map((piece) => (typeof piece !== "string" || Object.values(slots).includes(piece) ? piece : marked(piece)));
  });
  for (const forms of Object.values(part.roles ?? {})) for (const form in forms) forms[form] = marked(forms[form]);
  return part;
}

/** Call it before the page loads. */
export async function usePseudoLanguage(page: Page) {
  await page.route(/\/assets\/en-[^/?]+\.js$/, (route) => {
    const english = JSON.stringify(`${route.request().url()}?english`);
    const body = `import part from ${english}; export * from ${english}; export default (${mark})(part);`;
    return route.fulfill({ contentType: "text/javascript", body });
  });
  return page;
}

/** Makes each translated word 40% longer while `look` runs. */
export async function withLongWords(page: Page, look: () => Promise<void>) {
  const changes = await page.evaluateHandle(() =>
    [...document.querySelectorAll("body *")]
      .flatMap(({ childNodes }) => [...childNodes].filter((node) => node instanceof Text))
      .map((node) => {
        const short = node.data;
        const longer = (_: string, word: string) => word + word.slice(Math.round(word.length * 0.6)).toLowerCase();
        node.data = short.replace(/(\p{L}+)\u200b/gu, longer);
        return { node, short, long: node.data };
      }),
  );
  await look();
  await changes.evaluate((all) => {
    for (const { node, short, long } of all) if (node.data === long) node.data = short;
  });
}

/** `Intl` makes lists and dates, and only English spells its numbers. */
const NOT_FROM_CATALOG = [
  "Moonhollow and or am pm jan feb mar apr may jun jul aug sep oct nov dec",
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen",
];

/** Each text, shown or read aloud, with a word that is neither translated, a name, nor someone's speech. */
export const untranslated = (page: Page) =>
  page.evaluate(
    (allowed) => {
      const ATTRIBUTES = ["aria-label", "aria-valuetext", "alt", "placeholder", "title", "label"];
      const texts = [...document.querySelectorAll("title, body *:not(noscript, script, style)")]
        .filter((element) => !element.closest('[translate="no"], body [lang]'))
        .flatMap((element) => [
          ...[...element.childNodes].filter((node) => node instanceof Text).map(({ data }) => data),
          ...ATTRIBUTES.map((name) => element.getAttribute(name) ?? ""),
        ]);
      const CODE_OR_QUOTATION = /\b[A-Z\d]{7}\b|“.*”/g;
      const known = new Set(allowed.join(" ").toLowerCase().split(" "));
      const bareWords = (text: string) =>
        text.replace(CODE_OR_QUOTATION, "").match(/\p{L}{2,}(?![\p{L}\u200b])/gu) ?? [];
      return [...new Set(texts)].filter((text) => bareWords(text).some((word) => !known.has(word.toLowerCase())));
    },
    [...NAMES, "Guest", ...PERSONAS.map(({ name }) => name), ...NOT_FROM_CATALOG],
  );
