import type { SettingsChange } from "../../shared/commands.ts";
import { CUSTOM_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { pick } from "../../shared/random.ts";
import { legalMoves } from "../legal-moves.ts";
import { Client, gather, inspect } from "../room/client.ts";
import { seeded } from "../seeded.ts";
import { startServer, type TestServer } from "../server.ts";
import type { Row } from "./figures.ts";
import { SEATS, STATEMENTS, utterance } from "./tables.ts";

/** The time before a statement in turn, one in an Open discussion, and any other move. It decides how often the alarm is set. */
const THINKING_MS = { speak: 20_000, chat: 10_000, other: 2000 };
const DAY_MS = 86_400_000;

const readMeter = async ({ url }: TestServer): Promise<{ rows: number; alarmsRung: number }> =>
  (await fetch(new URL("/api/rehearsal/meter", url))).json();

/** Everyone speaks twice, in an Open discussion as in two rounds, and is then ready to vote. */
function movesOf(person: Client, text: string) {
  const { phase } = person.oneNight;
  const moves = legalMoves(person.oneNight, text).map(({ action }) => action);
  if (phase.kind !== "open") return moves;
  const { lines } = person.replica;
  const seats = person.room.players;
  if (lines.length < 2 * seats)
    return lines.length % seats === person.seat ? moves.filter((move) => "text" in move) : [];
  return moves.filter((move) => move.type === "ready" && move.ready);
}

/** One match under the default clocks, from creation to the result and its report. */
async function playMatch(server: TestServer, seed: number, headCount: number, settings: SettingsChange) {
  const before = await readMeter(server);
  const people = await gather(server, headCount, settings);
  const [host] = people;
  const { code } = host;
  const random = seeded(seed);
  const caughtUp = () => Promise.all(people.map((person) => person.flush()));
  let [actions, seconds] = [2 * headCount, 0];

  await server.seed(code, `deal ${seed}`);
  await host.send({ type: "start" });
  while (host.phase !== "result") {
    await caughtUp();
    const text = pick(random, STATEMENTS);
    const mover = people.find((person) => movesOf(person, text).length > 0);
    const isSpeaking = mover && movesOf(mover, text)[0]!.type === "speak";
    const thinking = THINKING_MS[isSpeaking ? (host.phase === "open" ? "chat" : "speak") : "other"];
    await server.advance(code, thinking);
    seconds += thinking / 1000;
    await mover?.flush();
    // A night step can end while its player is thinking.
    if (!mover || movesOf(mover, text).length === 0) continue;
    const action = pick(random, movesOf(mover, text));
    await mover.play("text" in action ? { ...action, ...utterance(mover, text) } : action);
    actions++;
  }
  await Promise.all(people.map((person) => person.until(() => person.room.report)));

  const after = await readMeter(server);
  const bytesTo = ({ frames }: Client) => Buffer.byteLength(frames.join(""));
  const rejoined = await new Client(server, code, host.secret).connect();
  return {
    bytes: Math.max(...people.map(bytesTo)),
    rows: after.rows - before.rows,
    alarms: after.alarmsRung - before.alarmsRung,
    actions,
    seconds,
    framesToView:
      rejoined.phase === "result" && rejoined.replica.lines.length === 2 * SEATS ? rejoined.frames.length : Number.NaN,
    sleepsDays: (await inspect(server, code)).alarmIn! / DAY_MS,
  };
}

/** What a match costs: the worst of five. Being counts and not times, these are also held by a test. */
export async function measureMatch() {
  const server = await startServer({ entry: { file: "test/bench/metered-entry.ts" } });
  const matches = [];
  for (let seed = 0; seed < 5; seed++) matches.push(await playMatch(server, seed, SEATS, { players: SEATS }));
  const alone = await playMatch(server, 0, 1, { players: SEATS });
  await server.stop();
  const most = (figure: keyof (typeof matches)[0]) => Math.max(...matches.map((match) => match[figure]));
  return {
    ...Object.fromEntries(Object.keys(matches[0]!).map((figure) => [figure, most(figure as never)])),
    sleepsDays: Math.min(...matches.map(({ sleepsDays }) => sleepsDays)),
    rowsAlone: alone.rows,
  } as (typeof matches)[0] & { rowsAlone: number };
}

/** The same for ten people who play Custom Night, on this many random decks. */
export async function measureCustomNight(seeds: number) {
  const server = await startServer({ entry: { file: "test/bench/metered-entry.ts" } });
  const matches = [];
  for (let seed = 0; seed < seeds; seed++) {
    const options = { ...CUSTOM_NIGHT_DEFAULTS, deck: { preset: "random", seed } } as const;
    matches.push(await playMatch(server, seed, 10, { mode: "custom-night", "custom-night": options }));
  }
  await server.stop();
  const bytes = Math.max(...matches.map((match) => match.bytes));
  return { ...matches.toSorted((one, other) => other.rows - one.rows)[0]!, bytes };
}

const costRows = (match: string, { bytes, rows, actions, alarms, seconds }: Awaited<ReturnType<typeof playMatch>>) => [
  {
    figure: `Bytes to one seat in ${match}`,
    measured: `${(bytes / 1000).toFixed(1)} kB`,
    target: "≤ 30 kB",
    met: bytes <= 30_000,
  },
  {
    figure: "Rows written by that match",
    measured: `${rows} (${actions} messages, ${alarms} alarms, ${seconds} s)`,
    target: "≤ 100",
    met: rows <= 100,
  },
];

export async function matchCost(): Promise<Row[]> {
  const cost = await measureMatch();
  const { rowsAlone, framesToView, sleepsDays } = cost;
  return [
    {
      figure: "Reconnect to a usable view",
      measured: `${framesToView} round trip`,
      target: "1",
      met: framesToView === 1,
    },
    ...costRows("a match of seven", cost),
    {
      figure: "The same with one person and six AI villagers",
      measured: `${rowsAlone}`,
      target: "≤ 100",
      met: rowsAlone <= 100,
    },
    ...costRows("a Custom Night of ten", await measureCustomNight(5)),
    {
      figure: "An idle match's next wake-up",
      measured: `${sleepsDays.toFixed(1)} days`,
      target: "its expiry, 30 days",
      met: sleepsDays > 29.9,
    },
  ];
}
