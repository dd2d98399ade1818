import { expect, test } from "vitest";
import { suggest } from "../../shared/claims/suggest.ts";
import { ROLE_NAMES } from "../../shared/roles.ts";
import { ONE_NIGHT, spell } from "./scene.ts";

const TABLE = { ...ONE_NIGHT, names: ["Juniper", "Ana", "小明", "Zoë", "Ana Maria"] };
const NAMES = {
  es: { ...ROLE_NAMES, werewolf: "Hombre lobo|lobo", seer: "Vidente", robber: "Ladrón", villager: "Aldeano" },
  zh: { ...ROLE_NAMES, werewolf: "狼人", seer: "预言家", troublemaker: "捣蛋鬼", villager: "村民" },
};

test.each([
  ["es", "soy el ladron", ["dealt robber"]],
  ["es", "Ladrón. Le robé a ZOE y ahora soy aldeano", ["dealt robber, robbed Zoë, now villager", "dealt robber"]],
  ["es", "vidente: un lobo y un aldeano", ["dealt seer, center werewolf, center villager", "dealt seer"]],
  ["es", "Ana María es un hombre lobo", ["accuses Ana Maria", "dealt werewolf, partner Ana Maria"]],
  ["es", "voto por Ana", ["accuses Ana", "trusts Ana"]],
  ["es", "¿Ana, qué eres", ["asks Ana role", "asks Ana vote"]],
  ["es", "mañana es evidente", []],
  ["zh", "我是预言家，我看了小明是狼人", ["dealt seer, saw 小明 werewolf", "dealt seer"]],
  ["zh", "我是捣蛋鬼换了Zoë和小明", ["dealt troublemaker, swapped 小明 Zoë", "dealt troublemaker"]],
  ["zh", "小明你信Ana吗？", ["asks 小明 about Ana", "asks Ana about 小明"]],
])("%s: %s gives suggestions and no fact", (language, text, expected) => {
  const { facts, maybe } = suggest(text, TABLE, NAMES[language]);
  expect(facts).toEqual([]);
  expect(maybe.map((reading) => reading.map((fact) => spell(fact, TABLE.names)).join(", "))).toEqual(expected);
});
