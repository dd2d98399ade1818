import { pick } from "../../shared/random.ts";
import { legalMoves } from "../legal-moves.ts";
import { advance, Client, gather, inspect } from "../room/client.ts";
import { seeded } from "../seeded.ts";
import { startServer, type TestServer } from "../server.ts";
import type { Row } from "./figures.ts";
import { SEATS, STATEMENTS } from "./tables.ts";

/** How long a person takes over a statement, and over anything else. It decides how often the alarm is set. */
const THINKING_MS = { speak: 20_000, other: 2000 };
const DAY_MS = 86_400_000;

const readMeter = async ({ url }: TestServer): Promise<{ rows: number; alarmsRung: number }> =>
  (await fetch(new URL("/api/rehearsal/meter", url))).json();

/** One match of seven seats under the default clocks, from creation to the result and its report. */
async function playMatch(server: TestServer, seed: number, headCount = SEATS) {
  const before = await readMeter(server);
  const people = await gather(server, headCount, { players: SEATS });
  const [host] = people;
  const { code } = host;
  const random = seeded(seed);
  const caughtUp = () => Promise.all(people.map((person) => person.flush()));
  let [actions, seconds] = [2 * headCount, 0];

  await host.send({ type: "start" });
  while (host.phase !== "result") {
    await caughtUp();
    const movesOf = ({ replica }: Client) => legalMoves(replica.game!, pick(random, STATEMENTS));
    const mover = people.find((person) => movesOf(person).length > 0);
    const thinking = mover && host.phase === "day" ? THINKING_MS.speak : THINKING_MS.other;
    await advance(server, code, thinking);
    seconds += thinking / 1000;
    await mover?.flush();
    // A night step can end while its player is thinking.
    if (!mover || movesOf(mover).length === 0) continue;
    await mover.play(pick(random, movesOf(mover)).action);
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
  for (let seed = 0; seed < 5; seed++) matches.push(await playMatch(server, seed));
  const alone = await playMatch(server, 0, 1);
  await server.stop();
  const most = (figure: keyof (typeof matches)[0]) => Math.max(...matches.map((match) => match[figure]));
  return {
    ...Object.fromEntries(Object.keys(matches[0]!).map((figure) => [figure, most(figure as never)])),
    sleepsDays: Math.min(...matches.map(({ sleepsDays }) => sleepsDays)),
    rowsAlone: alone.rows,
  } as (typeof matches)[0] & { rowsAlone: number };
}

export async function matchCost(): Promise<Row[]> {
  const { bytes, rows, rowsAlone, alarms, actions, seconds, framesToView, sleepsDays } = await measureMatch();
  return [
    {
      figure: "Reconnect to a usable view",
      measured: `${framesToView} round trip`,
      target: "1",
      met: framesToView === 1,
    },
    {
      figure: "Bytes to one seat in a match of seven",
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
    {
      figure: "The same with one person and six AI villagers",
      measured: `${rowsAlone}`,
      target: "≤ 100",
      met: rowsAlone <= 100,
    },
    {
      figure: "An idle match's next wake-up",
      measured: `${sleepsDays.toFixed(1)} days`,
      target: "its expiry, 30 days",
      met: sleepsDays > 29.9,
    },
  ];
}
