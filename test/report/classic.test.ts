import { describe, expect, it } from "vitest";
import { CLASSIC_ROLES } from "../../shared/classic/deck.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Line } from "../../shared/minutes.ts";
import { seatsOf } from "../../shared/seats.ts";
import { classicReporter } from "../../worker/report/classic/index.ts";
import { thinned } from "../../worker/report/classic/statements.ts";
import { reportOn } from "../../worker/report/reporter.ts";
import { type Scene, scene } from "../rules/classic/scene.ts";
import { wander } from "../rules/classic/wander.ts";
import { classicGame, minutesOf, NAMES, playersNamed, type Said } from "./games.ts";

const [ADA, BEN, CLEO, DEV, ESME, FINN, GUS, HANA, IVO] = seatsOf(9);

const heard = (said: Said[]) => minutesOf(said, 9, CLASSIC_ROLES);
const reportOf = (game: Scene, lines: Line[] = []) =>
  reportOn(classicReporter, { view: game.watched(), players: playersNamed(NAMES), lines, aloud: false }).game;

/** The Seer, Cleo, finds Ada in the first night and Ben in the second, and the village lynches them in turn. */
function seersGame() {
  const game = scene("WWSDVVVVV").kill(IVO);
  game.until("doctor").act(DEV, { type: "protect", target: IVO });
  game.until("seer").act(CLEO, { type: "look", target: ADA });
  game.lynch(ADA).kill(HANA).until("seer").act(CLEO, { type: "look", target: BEN });
  return game.lynch(BEN);
}

it("each night is told as it went, with a save that the village never saw", () => {
  const [first, second] = reportOf(seersGame()).chapters;
  expect(first.night).toEqual([
    { kind: "met", seats: [ADA, BEN] },
    { kind: "attacked", seat: IVO, saved: true },
    { kind: "protected", by: DEV, seat: IVO },
    { kind: "looked", by: CLEO, seat: ADA, wolf: true },
  ]);
  expect([first.dawn, second.dawn]).toMatchObject([[], [{ seat: HANA, cause: "night" }]]);
  expect(second.daylight.events).toMatchObject([{ kind: "died", seat: BEN, cause: "lynch" }]);
  expect(second.daylight.suspicion.map((odds) => odds === null)).toEqual(
    seatsOf(9).map((seat) => [ADA, HANA].includes(seat)),
  );
});

it("a Hunter's shot is told with the death that set it off, and a game may end at dawn", () => {
  const game = scene("WWSHVVVVV").kill(DEV).until("shot").act(DEV, { type: "shoot", target: ESME });
  const { chapters, winner } = reportOf(game.until("day").tick().kill(FINN).lynch(GUS).kill(HANA).until("result"));
  expect(chapters[0].dawn.map(({ seat }) => seat)).toEqual([DEV, ESME]);
  expect(chapters[0].daylight.events).toEqual([{ kind: "spared", end: "bell" }]);
  expect([winner, chapters.at(-1).daylight]).toEqual(["wolves", null]);
});

it("tells what each write-in did, and closes a game won by a daytime death with that death", () => {
  const mark = (target: number, mark: "death" | "save", by?: number) => ({ type: "mark", target, mark, by }) as const;
  const game = scene("WWSXTVVVV", { moderated: true }).kill(IVO).until("Witch");
  game.act(null, mark(IVO, "save")).act(null, mark(ADA, "death")).until("Traitor").act(null, mark(IVO, "death"));
  game.act(null, { type: "settle", target: IVO, mark: "save" }).until("day");
  const [chapter] = reportOf(game.act(null, mark(ESME, "death")).act(null, mark(BEN, "death", 3))).chapters;
  expect(chapter.writeIns).toEqual([
    { name: "Witch", seat: IVO, mark: "save", undone: null },
    { name: "Witch", seat: ADA, mark: "death", undone: null },
    { name: "Traitor", seat: IVO, mark: "death", undone: "ruled" },
  ]);
  expect(chapter.daylight.events.map(({ kind, seat, struckBy }) => [kind, seat, struckBy])).toEqual([
    ["died", ESME, undefined],
    ["died", BEN, "Witch"],
  ]);
});

it.each([
  [CLEO, "I am the Seer. I checked Ada: a Werewolf.", ["true", "true"]],
  [CLEO, "I am the Seer. I checked Ben: a Werewolf.", ["true", "false"]],
  [ADA, "I am the Seer. I checked Gus: not a wolf.", ["false", "false"]],
  [DEV, "I am the Doctor and I protected Ivo.", ["true", "true"]],
  [ESME, "I vote for Ada.", ["true"]],
])("a claim is true only of what its speaker had really done by that day: seat %i, %s", (seat, text, marks) => {
  const [statement] = reportOf(seersGame(), heard([[seat, text]])).chapters[0].daylight.statements;
  expect(statement.claims.map(({ mark }) => mark)).toEqual(marks);
});

it("the game turns on the lynching that the Seer's word brought about", () => {
  const word = "I am the Seer. I checked Ada: a Werewolf.";
  const { turn } = reportOf(
    seersGame(),
    heard([
      [ESME, "I vote for Ada."],
      [CLEO, word],
    ]),
  );
  expect(turn).toMatchObject({ day: 1, seat: ADA, from: 22, spark: { text: word } });
  expect(turn.to).toBeGreaterThan(50);
});

it("a seat is told what its own card proved, and nothing that it learned only later", () => {
  const { hindsight } = reportOf(seersGame(), heard([[BEN, "I am the Seer. I checked Gus: a Werewolf."]]));
  expect(seatsOf(9).filter((seat) => hindsight[seat].exposed.includes(BEN))).toEqual([CLEO, GUS]);
  expect(reportOf(seersGame()).hindsight[CLEO].leads).toEqual([
    { day: 1, suspect: ADA, odds: 100, ballot: ADA },
    { day: 2, suspect: BEN, odds: 100, ballot: BEN },
  ]);
});

describe("Detective or Avenger", () => {
  it("whoever rushes in behind the first finger is an Avenger, whoever waits a Detective, and a non-voter neither", () => {
    const { hunts } = reportOf(seersGame());
    expect(hunts[FINN]).toEqual({ style: "detective", voted: 2, early: 0, followed: 2, hits: 2 });
    expect([hunts[CLEO].style, hunts[IVO].style]).toEqual(["avenger", null]);
  });

  it("most AI villagers are called what they are", () => {
    const verdicts = seatsOf(12).flatMap((seed) => {
      const { view, report } = classicGame(9, seed);
      return report.game.hunts.flatMap(({ style }, seat) => (style ? [style === view.styles[seat]] : []));
    });
    expect(verdicts.filter(Boolean).length / verdicts.length).toBeGreaterThan(0.65);
  });
});

it("the longest talk gives a small report, from few lines, with the Seer's word still in it", () => {
  const [chatter, word] = heard([
    [ESME, "I vote for Gus."],
    [CLEO, "I am the Seer. I checked Ada: a Werewolf."],
  ]);
  const lines = seatsOf(LIMITS.linesPerGame).map((n) =>
    n === 5000 ? { ...word, n } : { ...chatter, n, seat: n % 9, round: 1 + Number(n > 9999), text: "🐺".repeat(500) },
  );
  const report = reportOf(seersGame(), lines);
  expect(thinned(lines, [1, 2]).length).toBeLessThan(100);
  expect(JSON.stringify(report).length).toBeLessThan(20_000);
  expect(report.chapters[0].daylight.spoken).toBe(10_000);
  expect(report.chapters[0].daylight.statements.map(({ text }) => text)).toContain(word.text);
});

it("what the pack and the dead said stays out of the report", () => {
  const lines = ["all", "pack", "dead"].map((audience) => ({
    ...heard([[ADA, `I am the Seer, ${audience}.`]])[0],
    audience,
  }));
  expect(JSON.stringify(reportOf(seersGame(), lines)).match(/Seer, \w+/g)).toEqual(["Seer, all"]);
});

it("any deck under any moderator gives a whole report", () => {
  const games = seatsOf(25).map((seed) => wander(seed, () => undefined));
  expect(games.some(({ state }) => state.cards.some(({ role }) => role === "write-in"))).toBe(true);
  for (const game of games) {
    const { cards, deaths, phase } = game.state;
    const players = playersNamed(cards.map((_, seat) => `Guest ${seat}`));
    const lines = heard([[CLEO, "I am the Seer, and Ada is a wolf."]]);
    const report = reportOn(classicReporter, { view: game.watched(), players, lines, aloud: true }).game;
    expect(report).toMatchObject({ cards, winner: phase.winner });
    expect(report.deaths.map(({ seat }) => seat)).toEqual(deaths.map(({ seat }) => seat));
    expect([report.hunts.length, report.hindsight.length]).toEqual([cards.length, cards.length]);
    expect(JSON.parse(JSON.stringify(report)), "no odds are NaN").toEqual(report);
  }
});
