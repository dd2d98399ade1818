import { CLASSIC_DEFAULTS } from "../../shared/classic/options.ts";
import { gather } from "../room/client.ts";
import { startServer, type TestServer } from "../server.ts";
import { median, ms, type Row } from "./figures.ts";
import { SEATS, STATEMENTS, utterance } from "./tables.ts";

/** Seven people and four AI villagers, who are too few to end the untimed day. */
async function talkingVillage(server: TestServer, lines: number) {
  const people = await gather(server, SEATS, {
    mode: "classic",
    players: 11,
    classic: { ...CLASSIC_DEFAULTS, timedDays: false },
  });
  const [host] = people;
  await host.send({ type: "start" });
  await server.advance(host.code, 140_000);
  await Promise.all(people.map((person) => person.until(() => person.phase === "day")));

  let said = 0;
  async function say() {
    const speaker = people[said % SEATS]!;
    await speaker.keepWithinRate();
    const statement = utterance(speaker, STATEMENTS[said++ % STATEMENTS.length]!);
    const began = performance.now();
    const refused = await speaker.play({ type: "speak", to: "all", ...statement });
    if (refused) throw new Error(refused);
    return performance.now() - began;
  }
  while (said < lines) await say();
  return say;
}

export async function longTalk(): Promise<Row[]> {
  const server = await startServer({ entry: "rehearsal" });
  const [long, short] = [await talkingVillage(server, 2900), await talkingVillage(server, 200)];
  const times: [number[], number[]] = [[], []];
  for (let line = 0; line < 200; line++) {
    times[0].push(await long());
    times[1].push(await short());
  }
  await server.stop();
  const [after3000, after300] = times.map(median) as [number, number];
  const measured = `${(after3000 / after300).toFixed(2)} × (${ms(after3000)}, ${ms(after300)})`;
  return [
    {
      figure: "One Classic action at 3,000 lines against 300",
      measured,
      target: "≤ 1.2 ×",
      met: after3000 <= 1.2 * after300,
    },
  ];
}
