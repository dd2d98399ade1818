import "../english.ts";
import { describe, expect, test } from "vitest";
import { interpret } from "../../shared/claims/hear.ts";
import { LIMITS } from "../../shared/limits.ts";
import { deckFor, rolesOf } from "../../shared/one-night/deck.ts";
import { claimsFor } from "../../web/src/games/one-night/day/quick-claim.ts";
import { accept, BLANK, compose, factsToSend, meaningOf, rewrite, toggle } from "../../web/src/village/meaning.ts";
import { phraseOf } from "../../web/src/village/phrases.ts";
import { after } from "./taps.ts";
import "../english.ts";

const names = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus"];
const deck = deckFor(7);
const context = { names, speaker: 0, roles: rolesOf(deck), game: "one-night" as const };
const grammar = (text: string) => interpret(text, context);
const phrases = (facts) => [...facts].map((fact) => phraseOf(fact, (seat) => names[seat])).join(" · ");

/** A player at the field. Every step goes through JSON, as it does through a reload. */
function writer(listen = grammar) {
  let draft = BLANK;
  const meaning = () => meaningOf(draft, listen);
  function keep(next) {
    draft = JSON.parse(JSON.stringify(next));
    return self;
  }
  const self = {
    type(text: string) {
      for (const letter of text) keep(rewrite(draft, draft.text + letter));
      return self;
    },
    replace: (from: string, to: string) => keep(rewrite(draft, draft.text.replace(from, to))),
    quick: (...taps: string[]) => keep(compose(draft, after(claimsFor({ deck, own: null }, context), ...taps))),
    tap: (phrase: string) =>
      keep(toggle(draft, [...meaning().heard].find(([, fact]) => phrases([fact]) === phrase)[0])),
    accept: (index = 0) => keep(accept(draft, meaning(), meaning().suggestions[index])),
    draft: () => draft,
    text: () => draft.text,
    sends: () => phrases(factsToSend(draft, meaning())),
    chips: () => phrases(meaning().heard.values()),
    offers: () => meaning().suggestions.map(({ adds, shown }) => `${adds ? "also" : "or"} ${phrases(shown.values())}`),
  };
  return self;
}

describe("a strike", () => {
  test("keeps a fact off the line until it is tapped again, whatever is typed meanwhile", () => {
    const ada = writer().type("I was the Seer. I vote for Ben.").tap("accuses Ben");
    expect([ada.chips(), ada.sends()]).toEqual(["dealt Seer · accuses Ben", "dealt Seer"]);
    expect(ada.replace("Ben", "").replace("for .", "for Ben.").type(" I trust Cleo.").sends()).toBe(
      "dealt Seer · trusts Cleo",
    );
    expect(ada.tap("accuses Ben").sends()).toBe("dealt Seer · accuses Ben · trusts Cleo");
  });

  test("takes one of two like facts", () => {
    const ada = writer().type("I was the Seer. I saw two Villagers in the center.").tap("Villager in the center");
    expect(ada.sends()).toBe("dealt Seer · Villager in the center");
  });

  test.each([[""], ["vote Ben"]])("is forgotten when all of the text is replaced by %j", (text) => {
    const ada = writer().type("I vote for Ben.").tap("accuses Ben").replace("I vote for Ben.", text);
    expect(ada.type(text ? "" : "I vote for Ben.").sends()).toBe("accuses Ben");
  });
});

describe("another reading", () => {
  const [accuses, trusts, asks] = ["accuses", "trusts", "asks"].map((kind) => ({ kind, seat: 1 }));
  const cleo = { kind: "accuses", seat: 2 };
  /** It is unsure about Ben, and sure about Cleo. */
  const listen = (text: string) => {
    const facts = text.includes("Cleo") ? [cleo] : [];
    return { facts, maybe: /Ben\b/.test(text) ? [[...facts, accuses], [trusts], [asks]] : [] };
  };

  test("is one of two at most, and is sent only once it is accepted", () => {
    const ada = writer(listen).type("Ben");
    expect([ada.sends(), ada.offers()]).toEqual(["", ["or accuses Ben", "or trusts Ben"]]);
    expect(ada.accept().sends()).toBe("accuses Ben");
    expect(ada.accept().sends()).toBe("trusts Ben");
    expect(ada.accept().sends()).toBe("accuses Ben");
  });

  test("adds to what is heard, or strikes out what it has not", () => {
    const ada = () => writer(listen).type("Cleo, Ben");
    expect(ada().offers()).toEqual(["also accuses Ben", "or trusts Ben"]);
    expect(ada().accept().sends()).toBe("accuses Cleo · accuses Ben");
    expect(ada().tap("accuses Cleo").accept().sends()).toBe("accuses Ben");
    expect(ada().accept(1).sends()).toBe("trusts Ben");
    expect(ada().accept(1).tap("accuses Cleo").sends()).toBe("trusts Ben · accuses Cleo");
  });

  test("lasts while the words may still mean it", () => {
    const ada = () => writer(listen).type("hm Ben").accept();
    expect(ada().replace("hm", "well").type(" and Cleo").sends()).toBe("accuses Ben · accuses Cleo");
    expect(ada().type("t").sends()).toBe("");
    expect(ada().replace("Ben", "").sends()).toBe("");
  });

  test("lasts as a finished sentence, though the listener has other ideas about the whole", () => {
    const fickle = (text: string) => ({ facts: [], maybe: [[text.includes("Cleo") ? cleo : accuses]] });
    expect(writer(fickle).type("Ben").accept().type(". Cleo?").sends()).toBe("accuses Ben");
  });
});

describe("Quick claim", () => {
  const ROBBER = ["Robber", "Ben", "Villager"];
  const ROBBERY = "dealt Robber · robbed Ben · now Villager";

  test("states its facts whatever the listener makes of its sentences", () => {
    const wrong = () => ({ facts: [{ kind: "trusts", seat: 3 }], maybe: [] });
    const ada = writer(wrong).quick(...ROBBER);
    expect([ada.sends(), ada.type(" Honest!").sends()]).toEqual([ROBBERY, ROBBERY]);
  });

  test("replaces its last claim where it stood, and keeps the rest", () => {
    const ada = writer().type("Morning!").quick("Seer", "Cleo", "Werewolf").quick("Accuse", "Cleo").type(" Sorry.");
    expect(ada.quick(...ROBBER).text()).toBe(
      "Morning! I was the Robber. I robbed Ben. Now I am a Villager. I vote for Cleo. Sorry.",
    );
    expect(ada.sends()).toBe(`${ROBBERY} · accuses Cleo`);
  });

  test("keeps one view of each seat, and one question to each", () => {
    const ada = writer().quick("Accuse", "Ben").quick("Accuse", "Cleo").quick("Trust", "Ben");
    ada.quick("Ask", "Ben", "Their role").quick("Ask", "Ben", "Their vote").quick("Villager");
    expect(ada.text()).toBe("I trust Ben. I vote for Cleo. Ben, who are you voting for? I was a Villager.");
    expect(ada.sends()).toBe("dealt Villager · accuses Cleo · trusts Ben · asks Ben’s vote");
  });

  test("brings back a fact that was struck out", () => {
    expect(writer().quick("Villager").tap("dealt Villager").quick("Villager").sends()).toBe("dealt Villager");
  });

  test("leaves a sentence that is edited, and words that are added, to the listener", () => {
    const ada = () => writer().quick(...ROBBER);
    expect(ada().type(" I trust Cleo.").sends()).toBe(`${ROBBERY} · trusts Cleo`);
    expect(ada().replace("a Villager", "the Seer").sends()).toBe("dealt Robber · robbed Ben · now Seer");
    expect(ada().replace("I was the Robber.", "Robber here.").sends()).toBe(ROBBERY);
    expect(ada().replace(" Now I am a Villager.", "").sends()).toBe("dealt Robber · robbed Ben");
  });

  test("outranks a typed claim, which is offered instead", () => {
    const first = (text: string) => grammar(text.split(".")[0]);
    const ada = writer(first).type("I am the Seer.").quick("Villager");
    expect([ada.sends(), ada.offers()]).toEqual(["dealt Villager", ["or dealt Seer"]]);
    expect(ada.accept().sends()).toBe("dealt Seer");
    expect(ada.quick("Villager").sends()).toBe("dealt Villager");
  });
});

test("without a listener typed words have no meaning, but what the writer settled holds", () => {
  const sent = (draft) => meaningOf(draft) && phrases(factsToSend(draft, meaningOf(draft)));
  expect(sent(writer().type("I vote for Ben.").draft())).toBeUndefined();
  expect(sent(writer().type("I vote for Ben.").tap("accuses Ben").draft())).toBe("");
  expect(sent(writer().quick("Villager").draft())).toBe("dealt Villager");
});

test("no more facts are shown than a line may carry", () => {
  const facts = Array.from({ length: LIMITS.factsPerLine }, () => ({ kind: "circle" }));
  const ada = writer((text) => ({ facts: text.includes("!") ? facts : [], maybe: [] }));
  expect(ada.quick("Villager").type("!").chips().split(" · ")).toHaveLength(LIMITS.factsPerLine);
});
