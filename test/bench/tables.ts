import { once } from "node:events";
import WebSocket from "ws";
import { hear } from "../../shared/claims/hear.ts";
import { rolesOf } from "../../shared/one-night/deck.ts";
import { PONG } from "../../shared/wire.ts";
import type { Device } from "../device.ts";
import { gather, socketUrl } from "../room/client.ts";
import type { TestServer } from "../server.ts";

export const SEATS = 7;
/** Fourteen statements and seven ballots. */
export const ACTIONS = 3 * SEATS;

/** Eighty characters each, with as much for the parser to do as a real claim. */
export const STATEMENTS = [
  "I was the Robber and I took Guest 2's card, so now I am a Villager. Who is Seer?",
  "Seer here. I looked at two center cards and saw a Werewolf and a plain Villager.",
  "I swapped Guest 3 and Guest 5 last night, so I think that we should vote for Ann",
];

/** A statement as a page sends it: with the facts that it showed under Heard as. */
export function utterance({ replica, room, seat }: Device, text: string) {
  const game = replica.game!;
  const roles = game.mode === "classic" ? game.deck : rolesOf(game.deck);
  const names = room.seats.map(({ name }) => name);
  return { text, facts: hear(text, { names, speaker: seat!, roles, game: game.mode }) };
}

/** Seven sockets, and the frames that they will send in turn. */
export interface Table {
  sockets: WebSocket[];
  script: { seat: number; frame: string }[];
}

/** A real match of seven people, brought to dawn. From there its sockets only count frames, as the floor's do. */
export async function realTable(server: TestServer): Promise<Table> {
  const people = await gather(server, SEATS, { "one-night": { nightStepSeconds: 15, turnSeconds: 120 } });
  await people[0].send({ type: "start" });
  await server.advance(people[0].code, 125_000);
  await Promise.all(people.map((person) => person.until(() => person.phase === "day")));
  const first = people.findIndex(({ oneNight }) => oneNight.offer);

  const script = Array.from({ length: ACTIONS }, (_, index) => {
    const seat = (first + index) % SEATS;
    const speaking = index < 2 * SEATS;
    const action = speaking
      ? { type: "speak", ...utterance(people[seat]!, STATEMENTS[index % 3]!) }
      : { type: "vote", target: (seat + 1) % SEATS };
    const command = { type: "play", mode: "one-night", seat, action };
    return {
      seat,
      frame: JSON.stringify({ type: "act", id: `a${index}`, turn: speaking ? `1:speech-${index}` : "1:vote", command }),
    };
  });
  return { sockets: people.map(({ socket }) => socket.removeAllListeners("message")), script };
}

let floors = 0;

export async function floorTable(server: TestServer): Promise<Table> {
  const url = socketUrl(server, `floor${floors++}`);
  const sockets = [];
  while (sockets.length < SEATS) {
    sockets.push(new WebSocket(url));
    await once(sockets.at(-1)!, "open");
  }
  const table = {
    sockets,
    script: Array.from({ length: ACTIONS }, (_, index) => ({ seat: index % SEATS, frame: STATEMENTS[0]! })),
  };
  // A real room has written to its database before it is measured, so this one does too.
  await act(table.sockets, table.script[0]!);
  return table;
}

/** Milliseconds from sending a frame until every socket has had one. Rejects on a refusal or a closed socket. */
export function act(sockets: WebSocket[], { seat, frame }: Table["script"][number]) {
  return new Promise<number>((resolve, reject) => {
    let waiting = sockets.length;
    const lost = () => reject(new Error("A socket closed"));
    for (const socket of sockets) {
      const heard = (data: Buffer) => {
        if (data.length === PONG.length) return;
        if (data.includes('"refused"')) reject(new Error(`${data}`));
        socket.off("message", heard).off("close", lost);
        if (--waiting === 0) resolve(performance.now() - sent);
      };
      socket.on("message", heard).on("close", lost);
    }
    const sent = performance.now();
    sockets[seat]!.send(frame);
  });
}

export const clear = (tables: Table[]) =>
  tables.forEach(({ sockets }) => void sockets.forEach((socket) => void socket.terminate()));

export async function several(count: number, make: () => Promise<Table>) {
  const tables: Table[] = [];
  while (tables.length < count)
    tables.push(...(await Promise.all(Array.from({ length: Math.min(10, count - tables.length) }, make))));
  return tables;
}
