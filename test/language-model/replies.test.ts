import { expect, it } from "vitest";
import { hear } from "../../shared/claims/hear.ts";
import { ONE_NIGHT_ROLES } from "../../shared/one-night/roles/index.ts";
import { readFacts } from "../../worker/language-model/hearing.ts";
import { readWording } from "../../worker/language-model/wording.ts";

const context = {
  names: ["Ann", "Bram", "Odile", "Fenn", "Marlo"],
  speaker: 1,
  roles: ONE_NIGHT_ROLES,
  game: "one-night" as const,
};
const wording = (reply: string, text = "I was the Seer. I saw that Odile is a Werewolf.") =>
  readWording(reply, { text, facts: hear(text, context), persona: "Gruff smith", context });
const facts = (...listed: unknown[]) => readFacts(JSON.stringify({ facts: listed }), { text: "…", context });

const GRUFF = "Hmph. I'm the Seer, and I checked Odile: Werewolf.";

it("a wording with the same facts is used, as one plain line", () => {
  expect(wording(`“${GRUFF.replace(" ", "\n\u202e")}”`)).toBe(GRUFF);
});

it.each([
  ["drops a fact", "Hmph. I'm the Seer."],
  ["changes a fact", GRUFF.replace("Odile", "Fenn")],
  ["adds a fact", `${GRUFF} I trust Marlo.`],
  ["has markup", `<b>${GRUFF}</b>`],
  ["has a stage direction", `*spits* ${GRUFF}`],
  ["has an address", `${GRUFF} More at wolves.example`],
  ["runs on", `${GRUFF}${" Hmph.".repeat(20)}`],
])("a wording that %s is not used", (_, reply) => {
  expect(wording(reply)).toBeNull();
});

it("a wording is held to the line's own facts, even where the parser would miss them", () => {
  const intent = { text: "Odile it is, then.", facts: [{ kind: "accuses", seat: 2 } as const], persona: "", context };
  const replies = ["I suspect Odile.", "I trust Odile.", "So be it, then."];
  expect(replies.map((reply) => readWording(reply, intent))).toEqual(["I suspect Odile.", null, null]);
});

it("a line with no facts may not gain one", () => {
  expect(wording("Cold morning, this.", "Good morning.")).toBe("Cold morning, this.");
  expect(wording("Cold morning. I was the Robber.", "Good morning.")).toBeNull();
});

it("the model counts seats from one, in any order, and may add nothing to a fact", () => {
  expect(facts({ kind: "swapped", seats: [5, 1], note: "<script>" }, { kind: "circle" })).toEqual([
    { kind: "swapped", seats: [0, 4] },
    { kind: "circle" },
  ]);
});

it.each([
  ["a seat that is not at the table", { kind: "accuses", seat: 6 }],
  ["seat zero", { kind: "accuses", seat: 0 }],
  ["half a seat", { kind: "accuses", seat: 1.5 }],
  ["the speaker's own seat", { kind: "trusts", seat: 2 }],
  ["a seat swapped with itself", { kind: "swapped", seats: [3, 3] }],
  ["a role from another game", { kind: "dealt", role: "doctor" }],
  ["a deed from another game", { kind: "protected", seat: 3 }],
  ["an unknown kind", { kind: "wins" }],
])("nothing is heard in a reply with %s", (_, fact) => {
  expect(facts({ kind: "circle" }, fact)).toEqual([]);
});

it("nothing is heard in a reply that is not JSON, or that lists too much", () => {
  expect(readFacts("Certainly! They accuse {Ann}.", { text: "…", context })).toEqual([]);
  expect(facts(...Array(7).fill({ kind: "circle" }))).toEqual([]);
});
