import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import catalogs from "virtual:catalogs";
import { ROLES } from "../../shared/roles.ts";
import { catalogOf } from "../../web/build/languages/catalogs.ts";
import { loadLanguage, loadParts } from "../../web/src/language/current.ts";

const ROLE_FORMS = {
  seer: { name: "Vidente", plural: "Videntes", a: "la Vidente", also: "预言家" },
  "apprentice-seer": { name: "Aprendiz de Vidente", plural: "Aprendices de Vidente", a: "el Aprendiz de Vidente" },
  werewolf: { name: "Hombre Lobo", plural: "Hombres Lobo", a: "un Hombre Lobo", also: "lobo, 狼" },
  robber: { name: "Ladrón", plural: "Ladrones", a: "el Ladrón", also: "Räuber" },
  villager: { name: "Aldeano", plural: "Aldeanos", a: "un Aldeano" },
};

export const roles = Object.fromEntries(
  ROLES.map((role) => [role, ROLE_FORMS[role] ?? { name: role, plural: `${role}s`, a: `un ${role}` }]),
);

/** Makes the reader's language a scrap of Spanish with these remarks and no messages, compiled as the build would. */
export async function readMadeUp(remarks = {}) {
  // Within the project, where a compiled part's imports can be found.
  const dist = resolve(import.meta.dirname, "../../dist");
  mkdirSync(dist, { recursive: true });
  const folder = mkdtempSync(join(dist, "made-up-"));
  const parts = {};
  try {
    for (const part of ["match", "classic"] as const) {
      const file = join(folder, `${part}.ts`);
      writeFileSync(file, catalogOf("es", part, { messages: {}, roles, remarks }, []));
      const compiled = await import(file);
      parts[part] = async () => compiled;
    }
  } finally {
    rmSync(folder, { recursive: true });
  }
  catalogs.es = async () => ({ default: { first: 0, messages: [], roles, reasons: {}, parts } });
  await loadLanguage("es");
  await loadParts("match");
}
