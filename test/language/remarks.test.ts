import { beforeAll, describe, expect, test } from "vitest";
import { REMARK_KEYS, slotsFor } from "../../web/build/languages/remarks.ts";
import { faultsOf } from "../../web/build/languages/translations.ts";
import { loadLanguage, loadParts } from "../../web/src/language/current.ts";
import { wordsOf } from "../../web/src/village/said.ts";
import { readMadeUp, roles } from "./made-up.ts";

const name = (seat: number) => ["Ada", "Ben", "Inés", "{who}"][seat];
const read = (...remarks) =>
  wordsOf({ text: "In English.", remarks: remarks.map((remark) => ({ wording: 0, ...remark })) }, name);

describe("a villager's line", () => {
  beforeAll(() =>
    readMadeUp({
      dealt: ["Soy {role, card, a}.", "Mi carta: {role, card}.", "我是{role, card}。"],
      slept: ["Dormí."],
      met: ["{group} {count, plural, one {despertó} other {despertaron}} conmigo."],
      center: ["Vi {twins, select, yes {dos {role, card, plural}} other {{roles, card, a}}}."],
      peeked: ["La {card} era {role, card, a}."],
      peekedTwo: ["Miré {cards}: {roles, card}."],
      carried: ["{by} pasó la carta de {other} a {who}."],
      cleared: ["{who} no es lobo."],
    }),
  );

  test.each([
    [[{ key: "dealt", role: "seer" }], "Soy la Vidente."],
    [[{ key: "dealt", role: "seer", wording: 7 }, { key: "slept" }], "Mi carta: Vidente. Dormí."],
    [[{ key: "dealt", role: "seer", wording: 2 }, { key: "slept" }], "我是Vidente。Dormí."],
    [[{ key: "met", group: [0] }], "Ada despertó conmigo."],
    [[{ key: "met", group: [0, 2] }], "Ada e Inés despertaron conmigo."],
    [[{ key: "center", roles: ["villager", "villager"] }], "Vi dos Aldeanos."],
    [[{ key: "center", roles: ["villager", "robber"] }], "Vi un Aldeano y el Ladrón."],
    [[{ key: "peeked", card: 0, role: "werewolf" }], "La 1 era un Hombre Lobo."],
    [[{ key: "peekedTwo", cards: [0, 2], roles: ["seer", "robber"] }], "Miré 1 y 3: Vidente y Ladrón."],
    [[{ key: "carried", who: 0, other: 3, by: 1 }], "Ben pasó la carta de {who} a Ada."],
  ])("is worded from its remarks: %j", (remarks, text) => {
    expect(read(...remarks)).toEqual({ text, lang: "es" });
  });

  test("is shown whole in English if this page does not know one of its remarks", () => {
    expect(read({ key: "slept" }, { key: "fromTheFuture" })).toEqual({ text: "In English.", lang: "en" });
  });

  test("is shown as written if it has no remarks", () => {
    expect(wordsOf({ text: "Ich war's nicht." }, name)).toEqual({ text: "Ich war's nicht.", lang: "" });
  });

  test("has Classic's wordings only once Classic's part has come", async () => {
    expect(read({ key: "cleared", who: 1 }).text).toBe("In English.");
    await loadParts("classic");
    expect(read({ key: "cleared", who: 1 }).text).toBe("Ben no es lobo.");
  });

  test("is its own text for a reader of English", async () => {
    await loadLanguage("en");
    expect(read({ key: "slept" })).toEqual({ text: "In English.", lang: "en" });
  });
});

describe("the build", () => {
  const written = (slot: string) => (/^(roles?|was)$/.test(slot) ? `{${slot}, card}` : `{${slot}}`);
  const sound = Object.fromEntries(
    REMARK_KEYS.map((key) => [key, [1, 2, 3].map((n) => `${n} ${slotsFor(key).needed.map(written)}`)]),
  );
  const faultsWith = (changes) =>
    faultsOf("es", { messages: {}, roles, remarks: { ...sound, ...changes } }, []).filter(
      (fault) => !fault.endsWith("is not translated."),
    );
  const saw = (wording: string) => ({ saw: [...sound.saw, wording] });

  test("takes a wording that leaves out a slot which an English one does", () => {
    expect(faultsWith({ hunch: ["Lo huelo.", "Algo tiene {who}.", "Intuición."] })).toEqual([]);
  });

  test.each([
    ["a missing key", { slept: undefined }, "slept has 0 wordings"],
    ["an unknown key", { snored: ["1", "2", "3"] }, "No villager makes the remark snored"],
    ["a wording given twice", { slept: ["1", "2", "2"] }, "slept has 2 wordings"],
    ["an unknown slot", saw("{who} {role, card} {by}"), "has no slot {by}"],
    ["a missing slot", saw("{role, card}"), "needs the slot {who}"],
    ["a role's bare id", saw("{who} {role}"), "would show an id"],
    ["a form that the roles lack", saw("{who} {role, card, dative}"), 'the form "dative"'],
    ["broken syntax", saw("{who"), "is not a message"],
  ])("refuses %s", (_, changes, fault) => {
    expect(faultsWith(changes)).toEqual([expect.stringContaining(fault)]);
  });
});
