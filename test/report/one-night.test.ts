import { describe, expect, it } from "vitest";
import { isLie } from "../../shared/claims/marks.ts";
import type { Deed } from "../../shared/one-night/choices.ts";
import { deckFor, sortedDeck } from "../../shared/one-night/deck.ts";
import { knowledge } from "../../shared/one-night/learned.ts";
import { ONE_NIGHT_ROLES } from "../../shared/one-night/roles/index.ts";
import { seatsOf } from "../../shared/seats.ts";
import { oneNightReporter } from "../../worker/report/one-night/index.ts";
import { marked } from "../../worker/report/one-night/marks.ts";
import { resultOf } from "../../worker/rules/one-night/view.ts";
import { seeded } from "../seeded.ts";
import { anyDeck, facts, wholeGame } from "../villagers/one-night/scene.ts";
import { minutesOf, type Said } from "./games.ts";

const CARDS = { W: "werewolf", S: "seer", R: "robber", T: "troublemaker", V: "villager" };
const [ADA, BEN, CLEO, DEV, ESME] = seatsOf(5);

/** Five seats, then the center, a letter a card. */
function told(letters: string, deeds: Deed[], said: Said[], targets = [1, 2, 3, 4, 0]) {
  const cards = [...letters].map((letter) => CARDS[letter]);
  const ballots = targets.map((target) => ({ target, standIn: false }));
  const result = resultOf({ dealt: cards.slice(0, 5), center: cards.slice(5), deeds }, ballots);
  const view = { deck: sortedDeck(cards), phase: { kind: "result", ...result } };
  return oneNightReporter.tell(view, { lines: minutesOf(said, 5, ONE_NIGHT_ROLES), people: [], aloud: false });
}

/** Ada sees that Ben is a Werewolf, Cleo robs Esme, and Dev swaps Ben and Cleo. So Cleo ends as the Werewolf. */
const busyNight = (said: Said[], targets?: number[]) =>
  told(
    "SWRTVWVV",
    [
      { seat: BEN, choice: { kind: "peek", cards: [1] } },
      { seat: ADA, choice: { kind: "check", seat: BEN } },
      { seat: CLEO, choice: { kind: "rob", seat: ESME } },
      { seat: DEV, choice: { kind: "swap", seats: [CLEO, BEN] } },
    ],
    said,
    targets,
  );

describe("a claim is marked by what really happened", () => {
  const { hindsight, result } = busyNight([]);

  it.each([
    [ADA, "I am the Seer. I saw that Ben is a Werewolf.", ["true", "true-when-dealt"]],
    [ADA, "I am the Seer. I saw that Dev is the Troublemaker.", ["true", "false"]],
    [BEN, "I am a Villager.", ["false"]],
    [BEN, "I am the Seer. I saw two Villagers in the center.", ["false", "true", "false"]],
    [CLEO, "I was the Robber. I robbed Esme and now I am a Villager.", ["true-when-dealt", "true", "true-when-seen"]],
    [CLEO, "I was the Robber. I robbed Ada and now I am the Seer.", ["true-when-dealt", "false", "false"]],
    [DEV, "I am the Troublemaker and I swapped Ben and Cleo.", ["true", "true"]],
    [DEV, "I am the Troublemaker and I swapped Ada and Cleo.", ["true", "false"]],
    [ESME, "I am a Villager.", ["true-when-dealt"]],
    [ESME, "I vote for Cleo.", ["true"]],
    [ESME, "I vote for Ben.", ["false"]],
    [ESME, "I trust Ben.", ["true"]],
    [ESME, "I trust Cleo.", ["false"]],
    [ESME, "I vote for Ada.", ["false"]],
    [ESME, "Ben, what is your role?", []],
  ])("seat %i: %s", (seat, text, marks) => {
    const [line] = minutesOf([[seat, text]], 5, ONE_NIGHT_ROLES);
    expect(marked(line, hindsight[seat].learned, result).claims.map(({ mark }) => mark)).toEqual(marks);
  });

  it("a wrong guess is no lie", () => {
    const [guess, pose] = busyNight([
      [ESME, "I vote for Ada."],
      [BEN, "I am the Robber."],
    ]).statements;
    expect([guess.claims.some(isLie), pose.claims.some(isLie)]).toEqual([false, true]);
  });
});

it("the night is told in order, with the cards as each step left them", () => {
  expect(busyNight([]).night.map(({ role, seat, after }) => [role, seat, after.indexOf("werewolf")])).toEqual([
    ["werewolf", BEN, BEN],
    ["seer", ADA, BEN],
    ["robber", CLEO, BEN],
    ["troublemaker", DEV, CLEO],
  ]);
});

it("the game turns on the statement that moved suspicion to where the vote went", () => {
  const said: Said[] = [
    [ESME, "I am a Villager."],
    [ADA, "I am the Seer. I saw that Ben is a Werewolf."],
    [CLEO, "I was the Robber. I robbed Esme and now I am a Villager."],
    [DEV, "I am the Troublemaker and I swapped Ben and Cleo."],
  ];
  const { turn, suspicion } = busyNight(said, [CLEO, CLEO, BEN, CLEO, CLEO]);
  expect(suspicion).toHaveLength(said.length + 1);
  expect(turn).toEqual({ index: 3, seat: CLEO, from: suspicion[3].wolf[CLEO], to: suspicion[4].wolf[CLEO] });
  expect(turn.to).toBeGreaterThan(50);
});

it("a game of passes, with both Werewolves in the center and nobody eliminated, has no turning point", () => {
  const report = told(
    "SRTVVWWV",
    [],
    seatsOf(5).map((seat) => [seat, ""]),
  );
  expect(report.night[0]).toEqual({ kind: "absent", role: "werewolf" });
  expect(report).toMatchObject({ turn: null, result: { eliminated: [], winner: "village" } });
});

describe("what a seat could have known", () => {
  it("a lie is exposed only to those whose own night rules it out", () => {
    const { hindsight } = busyNight([[BEN, "I am the Robber."]]);
    const lie = [{ seat: BEN, claimed: "robber" }];
    expect(hindsight.map(({ exposed }) => exposed)).toEqual([lie, [], lie, [], []]);
  });

  it("the Seer's odds rest on what she saw, though she never said it", () => {
    const { hindsight, suspicion } = busyNight([]);
    expect(hindsight[ADA].odds.wolf[BEN]).toBeGreaterThan(suspicion[0].wolf[BEN] + 20);
  });

  it("a loser is told which ballots would have won, a tie included, if any would", () => {
    const { hindsight } = busyNight([], [BEN, CLEO, BEN, CLEO, BEN]);
    expect([hindsight[ADA].winningBallots, hindsight[DEV].winningBallots]).toEqual([[CLEO, DEV, ESME], []]);
  });
});

it("on any deck, each seat's night is the one the rules gave it, and its whole truth is never marked false", () => {
  const random = seeded("marks");
  for (const role of ONE_NIGHT_ROLES) {
    const { state, result } = wholeGame(role, anyDeck(4, random, role), { level: "easy" });
    state.dealt.forEach((dealt, seat) => {
      const learned = state.learned[seat];
      const { claims } = marked({ seat, round: 1, text: "", facts: knowledge({ dealt, learned }) }, learned, result);
      expect(claims.filter(isLie)).toEqual([]);
    });
  }
});

it("before anyone has spoken, every seat has the odds of the deck", () => {
  expect(busyNight([]).suspicion[0].wolf).toEqual([25, 25, 25, 25, 25]);
});

it("a long Open discussion at ten seats gives the same report every time, and ends on the last story's odds", () => {
  const { view, state } = wholeGame("long", deckFor(10, { preset: "moving-cards" }), { level: "easy" });
  const stories = ["dealt villager", "dealt robber, robbed Kit, now seer", "dealt drunk, drank 2", "accuses Jory", ""];
  const said = [...seatsOf(600).map((line) => [1 + (line % 9), stories[line % 5]]), [0, "dealt werewolf"]];
  const lines = said.map(([seat, text], n) => ({ audience: "all", round: 1, n, seat, text, facts: facts(text) }));
  const [one, other] = seatsOf(2).map(() => oneNightReporter.tell(view, { lines, people: seatsOf(10), aloud: false }));
  expect(one).toEqual(other);
  expect(one.hindsight.map(({ learned }) => learned)).toEqual(state.learned);
  expect(one.suspicion).toHaveLength(lines.length + 1);
  expect(one.suspicion.at(-1)).not.toEqual(one.suspicion.at(-2));
});
