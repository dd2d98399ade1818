import { describe, expect, test } from "vitest";
import { choicesFor, must } from "../../../shared/one-night/choices.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { oneNightVillager } from "../../../worker/villagers/one-night/index.ts";
import { chooseAtNight } from "../../../worker/villagers/one-night/night.ts";
import { isConfession, movedIn, storyOf } from "../../../worker/villagers/one-night/story.ts";
import { seeded } from "../../seeded.ts";
import { facts, INES, JORY, KIT, LOTTE, MILO, type Said, scene } from "./scene.ts";

const SEEDS = seatsOf(10);
const PLAIN_ROUND: Said = [
  [INES, "dealt villager"],
  [JORY, "dealt villager"],
  [KIT, "dealt villager"],
  [LOTTE, "dealt villager"],
  [MILO, "dealt troublemaker, skipped"],
];
const roundWith = (changes: Record<number, string>): Said =>
  PLAIN_ROUND.map(([seat, text]) => [seat, changes[seat] ?? text]);
const deckOf = (cards: string) => cards.split(" ") as OneNightRole[];
const including = (text: string) => expect.arrayContaining(facts(text));
const claims = (villager) => SEEDS.map((seed) => storyOf(villager.says(seed).facts));

describe("a villager plays for the team that it probably ends on", () => {
  test("a wolf who was swapped away comes clean and names the new wolf, and nobody holds that against it", () => {
    const said = roundWith({ [MILO]: "dealt troublemaker, swapped Ines Kit" });
    const ines = scene(said).villager(INES, "werewolf", { kind: "alone" }, { kind: "center", card: 0, role: "seer" });
    expect(ines.says().facts).toEqual(including("dealt werewolf, accuses Kit"));
    expect(ines.votes()).toBe(KIT);

    const jory = scene([...said, [INES, "dealt werewolf, centre seer 1"]], { people: [INES] }).villager(
      JORY,
      "villager",
    );
    expect(jory.says().keys).not.toContain("newRole");
    expect([jory.votes(), jory.reason()]).toEqual([KIT, ["confessed", "carried"]]);
  });

  test("a Robber who took a wolf hides it, and does not tell its victim", () => {
    const jory = scene([[INES, "dealt villager"]]).villager(JORY, "robber", {
      kind: "robbed",
      seat: INES,
      role: "werewolf",
    });
    const told = claims(jory);
    expect(told.filter((story) => isConfession(story, JORY))).toEqual([]);
    expect(
      told.filter(({ details }) => details.some(({ kind, seat }) => kind === "robbed" && seat === INES)).length,
    ).toBeLessThan(2);
  });

  test("a wolf sticks to its story when asked or cornered, and never turns on its partner", () => {
    const story = "dealt seer, saw Lotte villager";
    const said = roundWith({ [INES]: story, [KIT]: "dealt seer, saw Ines werewolf, accuses Jory, asks Ines night" });
    const ines = scene(said).villager(INES, "werewolf", { kind: "partner", seat: JORY });
    for (const told of claims(ines)) expect(told).toEqual(storyOf(facts(story)));
    expect(ines.says().facts).not.toEqual(including("accuses Jory"));
    expect(ines.votes()).not.toBe(JORY);
    expect(ines.reason()).toEqual(["forWolves"]);
  });

  test("a lone wolf likes to claim the card that it saw in the center", () => {
    const timesClaimed = (claim: OneNightRole, role: OneNightRole) => {
      const wolf = scene([]).villager(INES, "werewolf", { kind: "alone" }, { kind: "center", card: 1, role });
      return seatsOf(40).filter((seed) => storyOf(wolf.says(seed).facts).role === claim).length;
    };
    for (const role of ["seer", "troublemaker"] as const)
      expect(timesClaimed(role, role)).toBeGreaterThan(timesClaimed(role, "robber") + 2);
  });

  test("a wolf does not tell of robbing a seat that has said that its card never moved", () => {
    const deck = deckOf("werewolf werewolf robber troublemaker drunk insomniac");
    const wolf = scene([[JORY, "dealt insomniac, now insomniac"]], { deck }).villager(INES, "werewolf", {
      kind: "alone",
    });
    const told = seatsOf(30).map((seed) => storyOf(wolf.says(seed).facts));
    expect(told.filter((story) => movedIn(story, INES).includes(JORY)).length).toBeLessThan(2);
  });

  test("a liar does not vouch for the seat that has caught it out", () => {
    const deck = deckOf("werewolf werewolf robber troublemaker drunk insomniac");
    const said: Said = [
      [JORY, "dealt insomniac, now insomniac"],
      [INES, "dealt robber, robbed Jory, now insomniac"],
      [JORY, "accuses Ines"],
    ];
    const wolf = scene(said, { deck, open: true }).villager(INES, "werewolf", { kind: "alone" });
    for (const seed of SEEDS) expect(wolf.says(seed).facts).not.toEqual(including("trusts Jory"));
  });

  test("a Mason who woke alone disowns whoever names it as a partner", () => {
    const deck = deckOf("werewolf werewolf mason mason troublemaker villager");
    const said: Said = [
      [JORY, "dealt mason"],
      [INES, "dealt mason, partner Jory"],
      [KIT, "dealt villager"],
    ];
    const jory = scene(said, { deck, open: true }).villager(JORY, "mason", { kind: "alone" });
    expect([jory.says().keys, jory.votes()]).toEqual([expect.arrayContaining(["notMyPartner"]), INES]);
  });

  const deck = deckOf("werewolf werewolf minion seer robber hunter tanner villager");
  const told: Said = [
    [JORY, "dealt seer, saw Lotte hunter"],
    [LOTTE, "dealt hunter"],
  ];
  const contested = (villager) => claims(villager).filter(({ role }) => role === "seer" || role === "hunter").length;

  test("a Minion and a Tanner pick a quarrel that a wolf would avoid, and neither confesses", () => {
    const table = scene(told, { deck });
    const minion = table.villager(INES, "minion", { kind: "partner", seat: KIT });
    const tanner = table.villager(INES, "tanner");
    const wolf = table.villager(INES, "werewolf", { kind: "partner", seat: KIT });
    expect(Math.min(contested(minion), contested(tanner))).toBeGreaterThan(contested(wolf) + 2);
    expect([minion, tanner].flatMap(claims).filter((story) => isConfession(story, INES))).toEqual([]);
    expect(minion.votes()).not.toBe(KIT);
    expect(tanner.reason()).toEqual(["forMyself"]);
  });

  test("a Seer does not fall for the confession of a seat that it saw to be the Tanner", () => {
    const table = scene(
      [
        [MILO, "dealt werewolf"],
        [KIT, "dealt robber, skipped"],
      ],
      { deck, people: [MILO] },
    );
    const vote = (role: OneNightRole) => table.villager(JORY, "seer", { kind: "saw", seat: MILO, role }).votes();
    expect(vote("werewolf")).toBe(MILO);
    expect(vote("tanner")).not.toBe(MILO);
  });

  test("a Hunter who is to be voted out aims at the wolf, and says so", () => {
    const said: Said = [
      [JORY, "dealt seer, saw Kit werewolf"],
      [LOTTE, "dealt hunter"],
      ...[INES, KIT, MILO].map((seat) => [seat, "dealt villager, accuses Lotte"] as const),
    ];
    const lotte = scene(said, { deck }).villager(LOTTE, "hunter");
    expect([lotte.votes(), lotte.says().keys]).toEqual([KIT, expect.arrayContaining(["aim"])]);
  });

  test("Masons vouch for each other", () => {
    const masons = deckOf("werewolf werewolf mason mason seer villager villager villager");
    const jory = scene([[INES, "dealt mason, partner Jory"]], { deck: masons }).villager(JORY, "mason", {
      kind: "partner",
      seat: INES,
      role: "mason",
    });
    expect(jory.says().facts).toEqual(facts("dealt mason, partner Ines, trusts Ines"));
  });

  test("a Drunk works out what it now is from what the Seer saw, and plays for that team", () => {
    const drunk = (card: string) =>
      scene(
        roundWith({ [INES]: `dealt seer, centre ${card} 1, centre robber 2`, [MILO]: "dealt hunter" }).toSpliced(
          JORY,
          1,
        ),
        {
          deck: deckOf("werewolf seer robber drunk insomniac hunter villager villager"),
        },
      ).villager(JORY, "drunk", { kind: "drank", card: 0 });
    expect(drunk("insomniac").says().remarks).toContainEqual(
      expect.objectContaining({ key: "mayBe", role: "insomniac" }),
    );
    expect(drunk("werewolf").reason()).toEqual(["forWolves"]);
  });
});

describe("at night", () => {
  const picks = (option, ...learned) =>
    new Set(
      seatsOf(40).map(
        (seed) => chooseAtNight(choicesFor(must(option), INES, 3), { seat: INES, learned }, seeded(seed)).seat,
      ),
    );

  test("a seat does not look at one that it was shown", () => {
    expect(picks("check", { kind: "partner", seat: JORY })).toEqual(new Set([KIT]));
  });

  test("a seat may keep a good center card, but hands a wolf to another", () => {
    expect(picks("give", { kind: "center", card: 0, role: "seer" })).toContain(INES);
    expect(picks("give", { kind: "center", card: 0, role: "werewolf" })).toEqual(new Set([JORY, KIT]));
  });
});

describe("the circle", () => {
  test("a Seer who saw both wolves in the center proposes it and votes for the next seat", () => {
    const wolf = (card: number) => ({ kind: "center", card, role: "werewolf" }) as const;
    const milo = scene([]).villager(MILO, "seer", wolf(0), wolf(2));
    expect(milo.says().facts).toEqual(including("circle"));
    expect(milo.votes()).toBe(INES);
  });

  const proposal = roundWith({
    [INES]: "dealt seer, centre werewolf, centre werewolf, circle",
    [LOTTE]: "dealt robber, robbed Kit, now villager",
  });

  test.each(["easy", "normal", "sharp"] as const)("a villager on %s follows a person who proposes it", (level) => {
    const jory = scene(proposal, { people: [INES], level }).villager(JORY, "villager");
    expect(jory.says().facts).toEqual(including("circle"));
    expect(jory.votes()).toBe(KIT);
  });

  test("a seat that knows better refuses it", () => {
    const jory = scene(proposal, { people: [INES] }).villager(JORY, "seer", {
      kind: "saw",
      seat: INES,
      role: "werewolf",
    });
    expect(jory.says().keys).toContain("refuseCircle");
    expect(jory.votes()).toBe(INES);
  });
});

describe("a person is listened to", () => {
  const people = [INES];
  const SEEN = roundWith({ [INES]: "dealt seer, saw Kit werewolf" });

  test.each(["easy", "normal", "sharp"] as const)("on %s, whom a person saw decides the talk and the vote", (level) => {
    const jory = scene(SEEN, { people, level }).villager(JORY, "villager");
    expect(jory.says().facts).toEqual(including("accuses Kit"));
    expect([jory.votes(), jory.reason()]).toEqual([KIT, ["named"]]);
  });

  test.each([
    ["asks Jory vote", ["vote", "named"]],
    ["asks Jory about Kit", [expect.stringMatching(/denounce|suspect/), "named"]],
    ["asks Jory about Milo", [expect.stringMatching(/trust|unsure/), "unopposed"]],
    ["asks Jory role", ["restate"]],
    ["asks Jory night", ["dealt", "slept"]],
    ["asks Jory", ["sayAgain"]],
  ])("%s gets its answer, and no more", (question, keys) => {
    expect(
      scene([...SEEN, [INES, question]], { people, open: true })
        .villager(JORY, "villager")
        .says().keys,
    ).toEqual(keys);
  });

  test("why is answered with the reason for what the villager said", () => {
    const said: Said = [...SEEN, [JORY, "accuses Kit"], [INES, "asks Jory why"]];
    expect(scene(said, { people, open: true }).villager(JORY, "villager").says().remarks).toMatchObject([
      { key: "named", who: KIT, by: INES },
    ]);
  });

  test("the real Seer contests a second one", () => {
    const jory = scene([[INES, "dealt seer, saw Kit villager"]], { people }).villager(JORY, "seer", {
      kind: "saw",
      seat: MILO,
      role: "villager",
    });
    expect(jory.says().remarks[0]).toMatchObject({ key: "counter", who: INES, role: "seer" });
  });

  test.each(["dealt seer, saw Kit werewolf, accuses Kit", "dealt werewolf, partner Kit, accuses Kit"])(
    "a last word of %s is remarked on, and costs its teller the vote",
    (lastWord) => {
      const jory = scene([...PLAIN_ROUND, [INES, lastWord]], { people }).villager(JORY, "villager");
      expect(jory.says().remarks).toContainEqual(
        expect.objectContaining({ key: "newRole", who: INES, was: "villager" }),
      );
      expect(jory.votes()).toBe(INES);
    },
  );

  test("whoever accuses a villager is answered by name", () => {
    const jory = scene([...PLAIN_ROUND, [INES, "accuses Jory"]], { people }).villager(JORY, "villager");
    expect(jory.says().remarks[0]).toMatchObject({ key: "deny", who: INES });
  });

  test("a person who says nothing of their card is asked for it", () => {
    expect(
      scene([[INES, ""]], { people })
        .villager(JORY, "villager")
        .says().facts,
    ).toEqual(including("asks Ines role"));
  });

  test("an Easy villager does not follow a card through another's swap", () => {
    const said = SEEN.with(MILO, [MILO, "dealt troublemaker, swapped Kit Lotte"]);
    expect(scene(said, { level: "easy" }).villager(JORY, "villager").votes()).toBe(KIT);
    expect(scene(said, { level: "normal" }).villager(JORY, "villager").votes()).toBe(LOTTE);
  });
});

describe("a villager in a person's seat", () => {
  test("takes back the person's lie if the seat is on the Village team", () => {
    const ines = scene(roundWith({ [INES]: "dealt seer, saw Kit werewolf" })).villager(INES, "villager");
    expect(ines.says().keys.slice(0, 2)).toEqual(["comeClean", "dealt"]);
  });

  test("fills in a wolf's vague claim", () => {
    const ines = scene(roundWith({ [INES]: "dealt seer" })).villager(INES, "werewolf", { kind: "partner", seat: KIT });
    expect(storyOf(ines.says().facts)).toMatchObject({ role: "seer", details: { 0: {} } });
  });

  test("leaves the person's news unread by day, and votes no sooner for it", () => {
    const { voting } = scene(PLAIN_ROUND).villager(INES, "robber", { kind: "robbed", seat: KIT, role: "villager" });
    const unread = { ...voting, view: { ...voting.view, own: { ...voting.view.own, unread: 1 } } };
    expect(oneNightVillager.cue(unread)).toEqual(oneNightVillager.cue(voting));
    expect(oneNightVillager.decide(unread, seeded(1))).toMatchObject([{ type: "vote" }]);
  });
});
