import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { GAME_OF } from "../../shared/modes.ts";
import { deckFor } from "../../shared/one-night/deck.ts";
import { MATCH_FORMAT, unpack } from "../../worker/formats/index.ts";
import { GAMES } from "../../worker/games.ts";
import { shardOf } from "../../worker/match/report-id.ts";
import { blankSeats, noteSeats } from "../../worker/villagers/one-night/notes.ts";
import { Client, playTo } from "../room/client.ts";
import { scene } from "../rules/classic/scene.ts";
import { startServer } from "../server.ts";

const fixtures = (kind: string) => readdirSync(import.meta.dirname).filter((name) => name.startsWith(`${kind}-`));
const read = (name: string) => readFileSync(new URL(name, import.meta.url), "utf8");

/** The parts of a report that the villagers' reasoning gives. A record of format 1 was filed without them. */
const OPINIONS = ["suspicion", "turn", "odds", "hindsight"];

interface Shard {
  restore(json: string): Promise<void>;
}

it.each(fixtures("match"))("a match saved mid-game opens whole and can be finished: %s", async (name) => {
  const text = read(name);
  const saved = JSON.parse(text);
  const { game, recentLines = [] } = JSON.parse(saved.snapshot[0].match);
  const server = await startServer({ entry: "rehearsal" });
  await (await server.object<{ restore(json: string): Promise<void> }>("ROOMS", saved.code)).restore(text);
  await server.restart();

  const people = [];
  for (const { secret, own } of saved.seats) {
    const person = await new Client(server, saved.code, secret).connect();
    expect(person.replica.game).toMatchObject({
      mode: GAME_OF[game.mode],
      own,
      phase: { kind: game.state.phase.kind },
    });
    people.push(person);
  }
  const older = saved.minutes.flatMap(({ line }) => line.split("\n")).map((json) => JSON.parse(json));
  const said = [...older, ...recentLines.map(({ line }) => line)].filter(({ audience }) => audience === "all");
  expect(said).toHaveLength(game.lines.all);
  expect(people[0].replica.lines.slice(0, said.length)).toMatchObject(said);

  await playTo(server, people, "result");
  const report = await people[0].until(() => people[0].room.report);
  expect((await fetch(new URL(`/api/reports/${report}`, server.url))).status).toBe(200);
  await server.stop();
});

it.each(fixtures("record"))("an archived game gives its report, with every fact as it was: %s", async (name) => {
  const { id, rows, reportRows, report = JSON.parse(reportRows[0][1].json) } = JSON.parse(read(name));
  const server = await startServer({ entry: "rehearsal" });
  const restore = async (saved: unknown) =>
    (await server.object<Shard>("ARCHIVES", shardOf(id))).restore(JSON.stringify(saved));
  const fetchReport = async () => (await fetch(new URL(`/api/reports/${id}`, server.url))).json();
  await restore(rows);
  const first = await fetchReport();
  expect(first).toMatchObject(
    JSON.parse(JSON.stringify(report, (key, value) => (OPINIONS.includes(key) ? undefined : value))),
  );

  // From its first reading on, a report no longer comes from the record, so no code that reasons about it runs.
  await restore(rows.map(([key, part]) => [key, { ...part, json: "" }]));
  await server.restart();
  expect(await fetchReport()).toEqual(first);

  // Format 1 kept no report. One that was kept comes back word for word, opinions and all.
  if (reportRows) {
    await restore(reportRows);
    expect(await fetchReport()).toEqual({ ...report, prose: null });
  }
  await server.stop();
});

it("a game that format 1 had yet to file, and a split that it had yet to make, are carried over", () => {
  const match = JSON.parse(JSON.parse(read("match-1-one-night.json")).snapshot[0].match);
  const { lines: _, ...finished } = JSON.parse(JSON.parse(read("record-1-one-night.json")).rows[0][1].json);
  const errands = [{ task: { kind: "archive", game: finished } }, { task: { kind: "found", match } }];
  const [filing, split] = unpack(MATCH_FORMAT, 1, JSON.stringify({ ...match, errands })).errands;
  expect(filing.task.game.view.phase).toMatchObject({ kind: "result", dealt: finished.state.dealt });
  expect(split.task.match).toEqual(unpack(MATCH_FORMAT, 1, JSON.stringify(match)));
});

it("One Night's notes of format 1 hold the stories and stances that its Minutes give today", () => {
  const { snapshot, minutes } = JSON.parse(read("match-1-one-night.json"));
  const heard = minutes.reduce((seats, { line }) => noteSeats(seats, JSON.parse(line), deckFor(7)), blankSeats(7));
  const gist = ({ turns, story, toldAfter, wants, trusts }) => ({ turns, story, toldAfter, wants, trusts });
  expect(unpack(MATCH_FORMAT, 1, snapshot[0].match).game.notes.seats.map(gist)).toEqual(heard.map(gist));
});

it("a villager who held the floor for the language model in format 1 decides again", () => {
  const match = JSON.parse(JSON.parse(read("match-1-classic.json")).snapshot[0].match);
  const model = { status: "paid", calls: 9, floor: { cue: "3:morning-1-4" }, listening: { notes: {} }, heard: {} };
  const timers = { "3:morning-1-4": null, "4:morning-1-4": 5 };
  const { game } = unpack(MATCH_FORMAT, 1, JSON.stringify({ ...match, game: { ...match.game, model, timers } }));
  expect(game.timers).toEqual({ "4:morning-1-4": 5 });
  expect(game.model).toEqual({ status: "paid", calls: 9, listening: null, heard: {} });
  expect(Object.keys(game.notes).sort()).toEqual(Object.keys(GAMES.classic.villager.blankNotes(7)).sort());
  expect(game.notes.talk).toMatchObject({ lines: [3, 0, 0, 1, 3, 0, 0], villagerLines: 4 });
});

it("a moderated night of format 1 keeps its marks, and its moderator can go back from the next step", () => {
  const match = JSON.parse(JSON.parse(read("match-1-classic.json")).snapshot[0].match);
  const { state: stored, seats } = match.game;
  const victim = stored.living.findLast((seat) => stored.cards[seat].role === "villager");
  seats[0].playedBy = "moderator";
  Object.assign(stored, { moderated: true, phase: { kind: "night", step: 0 } });
  Object.assign(stored.night, { picks: [], protections: [], marks: [{ target: victim, mark: "death" }] });

  const game = scene("WWSVVVV", { moderated: true });
  game.state = unpack(MATCH_FORMAT, 1, JSON.stringify(match)).game.state;
  expect([game.state.phoneless, game.desk().back]).toEqual([[0], null]);
  expect(game.act(null, { type: "next" }).act(null, { type: "back" }).now()).toBe("dusk");
  while (game.state.phase.kind === "night") game.act(null, { type: "next" });
  expect(game.dead().at(-1)).toBe(victim);
});

it("what was stored goes through every migration since its format, and a newer format is left alone", () => {
  const format = { first: 1, migrations: [(steps) => [...steps, "to 2"], (steps) => [...steps, "to 3"]] };
  expect([1, 2, 3].map((version) => unpack(format, version, "[]"))).toEqual([["to 2", "to 3"], ["to 3"], []]);
  expect(() => unpack(format, 4, "[]")).toThrow("newer");
});
