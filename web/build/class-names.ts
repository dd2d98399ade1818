import { readdirSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import type { PluginObj, types } from "@babel/core";
import type { Plugin } from "vite";

// A release has short class names, written straight into the components. Solid then puts them in its templates, where
// `styles.house` would cost a table of names and an effect for each element.

const EXTENSION = ".module.css";
const SOURCE = resolve(import.meta.dirname, "../src");

const FILES = readdirSync(SOURCE, { recursive: true, encoding: "utf8" })
  .filter((file) => file.endsWith(EXTENSION))
  .sort()
  .map((file) => resolve(SOURCE, file));

/** The place of the file among the files, then of the name among those in the file. */
function shortName(name: string, file: string): string {
  const names = readFileSync(file, "utf8").match(/(?<=\.|@keyframes )[a-z][\w-]*/gi);
  const place = [...new Set(names)].indexOf(name);
  if (place < 0) throw new Error(`${file} has no class named ${name}.`);
  // From 360 on, a number in base 36 starts with a letter.
  return `${(360 + FILES.indexOf(resolve(file))).toString(36)}${place.toString(36)}`;
}

export const shortClassNames: Plugin = {
  name: "short-class-names",
  apply: "build",
  enforce: "post",
  config: () => ({ css: { modules: { generateScopedName: shortName } } }),
  // Vite drops a style sheet whose table of names is unused.
  transform: { filter: { id: /\.module\.css$/ }, handler: (code) => ({ code, moduleSideEffects: "no-treeshake" }) },
};

/** For Babel, ahead of Solid's own transform. */
export const inlineClassNames = (babel: { types: typeof types }): PluginObj => ({
  visitor: {
    Program(program, { filename = "" }) {
      for (const { path, referencePaths } of Object.values(program.scope.bindings)) {
        const from = path.parent.type === "ImportDeclaration" ? path.parent.source.value : "";
        for (const { parent, parentPath } of from.endsWith(EXTENSION) ? referencePaths : []) {
          if (parent.type !== "MemberExpression" || parent.computed || parent.property.type !== "Identifier") continue;
          const name = shortName(parent.property.name, resolve(dirname(filename), from));
          parentPath?.replaceWith(babel.types.stringLiteral(name));
        }
      }
    },
  },
});
