import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { CLASSIC, EVERY_ROLE, heard, ONE_NIGHT, offered, readSentences } from "./scene.ts";

const FILES = readdirSync(new URL("sentences", import.meta.url), { recursive: true, encoding: "utf8" });

const contextOf = (file: string) =>
  file === "classic.txt" ? CLASSIC : file.startsWith("custom") ? EVERY_ROLE : ONE_NIGHT;

test.each(FILES.filter((file) => file.endsWith(".txt")))("the statements of %s are heard as they are meant", (file) => {
  const context = contextOf(file);
  for (const { text, arrow, facts } of readSentences(file)) {
    const found = heard(text, context);
    if (arrow === "=>") expect.soft(found, text).toEqual(facts);
    else expect.soft(facts, text).toEqual(expect.arrayContaining(found));
    if (arrow === "~>") expect.soft(offered(text, context), text).toContainEqual(facts);
  }
});
