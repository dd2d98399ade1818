import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { seeded } from "../seeded.ts";
import { startServer, type TestServer } from "../server.ts";
import { median, ms, percentile, type Row } from "./figures.ts";
import { ACTIONS, act, clear, floorTable, realTable, several, type Table } from "./tables.ts";

/** A brisk table: one statement or ballot every four seconds. */
const PACE_MS = 4000;

interface Side {
  server: TestServer;
  table: () => Promise<Table>;
}

async function play({ sockets, script }: Table) {
  const times = [];
  for (const action of script) times.push(await act(sockets, action));
  return times;
}

/** Starts both servers afresh and warms them up, so that each figure begins from the same place. */
async function againstFloor<Result>(measure: (real: Side, floor: Side) => Promise<Result>) {
  const [ours, bare] = await Promise.all([
    startServer({ entry: "rehearsal", unlimited: true }),
    startServer({ entry: { file: "test/bench/floor-entry.ts" } }),
  ]);
  const sides: [Side, Side] = [
    { server: ours, table: () => realTable(ours) },
    { server: bare, table: () => floorTable(bare) },
  ];
  try {
    for (const side of sides) await actionsPerSecond(side, 60);
    return await measure(...sides);
  } finally {
    await Promise.all([ours.stop(), bare.stop()]);
  }
}

/** Actions a second, with every room acting as fast as it is answered. */
async function actionsPerSecond(side: Side, rooms: number) {
  const tables = await several(rooms, side.table);
  const began = performance.now();
  await Promise.all(tables.map(play));
  const rate = (rooms * ACTIONS * 1000) / (performance.now() - began);
  clear(tables);
  await sleep(1000);
  return rate;
}

/** The median action of sixty matches on each side, played in turn. */
async function timeActions(...sides: Side[]) {
  const times: [number[], number[]] = [[], []];
  for (let match = 0; match < 60; match++) {
    for (const [index, side] of sides.entries()) {
      const table = await side.table();
      times[index]!.push(...(await play(table)));
      clear([table]);
      await sleep(30);
    }
  }
  const [real, floor] = times.map(median) as [number, number];
  return { real, floor, ratio: real / floor };
}

export async function latency(): Promise<Row[]> {
  const runs = [await againstFloor(timeActions), await againstFloor(timeActions), await againstFloor(timeActions)];
  const ratios = runs.map((run) => run.ratio);
  const { real, floor, ratio } = runs[ratios.indexOf(median(ratios))]!;
  const each = ratios.map((value) => value.toFixed(2)).join(", ");
  const measured = `${ratio.toFixed(2)} × (${ms(real)}, floor ${ms(floor)}; runs ${each})`;
  return [{ figure: "Action to last seat, median of three runs", measured, target: "≤ 1.5 ×", met: ratio <= 1.5 }];
}

export const throughput = () =>
  againstFloor(async (...sides): Promise<Row[]> => {
    const rates: [number[], number[]] = [[], []];
    for (let round = 0; round < 3; round++) {
      for (const [index, side] of sides.entries()) rates[index]!.push(await actionsPerSecond(side, 100));
    }
    const [real, floor] = rates.map(median) as [number, number];
    const measured = `${Math.round((100 * real) / floor)}% (${Math.round(real)}, floor ${Math.round(floor)})`;
    return [{ figure: "Actions a second over 100 rooms", measured, target: "≥ 70%", met: real >= 0.7 * floor }];
  });

const residentKb = (server: TestServer) => Number(execFileSync("ps", ["-o", "rss=", "-p", `${server.pid()}`]));

async function pacedLoad({ server, table }: Side, rooms: number) {
  const before = residentKb(server);
  const tables = await several(rooms, table);
  const random = seeded("pace");
  const times: number[] = [];
  let [errors, peak] = [0, 0];
  const watch = setInterval(() => {
    peak = Math.max(peak, residentKb(server));
  }, 5 * PACE_MS);
  const playAtPace = async ({ sockets, script }: Table) => {
    for (const action of script) {
      await sleep(PACE_MS * (0.5 + random()));
      times.push(await act(sockets, action));
    }
  };
  await Promise.all(tables.map((each) => playAtPace(each).catch(() => errors++)));
  clearInterval(watch);
  clear(tables);
  return { errors, p99: percentile(times, 0.99), kbPerRoom: Math.round((peak - before) / rooms) };
}

export const load = () =>
  againstFloor(async (...sides): Promise<Row[]> => {
    const [real, floor] = [await pacedLoad(sides[0], 300), await pacedLoad(sides[1], 300)];
    const figure = "300 rooms and 2,100 sockets at a person's pace";
    const ratio = real.p99 / floor.p99;
    return [
      { figure: `${figure}: errors`, measured: `${real.errors}`, target: "0", met: real.errors === 0 },
      {
        figure: `${figure}: p99`,
        measured: `${ratio.toFixed(2)} × (${ms(real.p99)}, floor ${ms(floor.p99)})`,
        target: "≤ 3 ×",
        met: ratio <= 3,
      },
      {
        figure: `${figure}: memory a room`,
        measured: `${real.kbPerRoom} kB (floor ${floor.kbPerRoom} kB)`,
        target: "reported",
        met: true,
      },
    ];
  });
