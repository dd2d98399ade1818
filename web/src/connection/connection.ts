import { batch, createMemo, createSignal, onCleanup, untrack } from "solid-js";
import type { Command } from "../../../shared/commands.ts";
import type { Line } from "../../../shared/minutes.ts";
import type { ServerMessage, Sync } from "../../../shared/protocol.ts";
import type { Refusal } from "../../../shared/refusals.ts";
import { applySync, EMPTY_REPLICA } from "../../../shared/replica.ts";
import type { DoorView, GameView, RoomView } from "../../../shared/views.ts";
import { PROTOCOL } from "../../../shared/wire.ts";
import { createServerClock } from "./clock.ts";
import { type Answer, createOutbox, PendingSchema } from "./outbox.ts";
import { callTheRoll } from "./roll-call.ts";
import type { SavedMatch } from "./saved-match.ts";
import { openSocket } from "./socket.ts";

/** One device's connection to one match, whether it is at the door or inside. */
export interface Connection {
  code: string;
  saved: SavedMatch;
  door(): DoorView | null;
  room(): RoomView | null;
  game(): GameView | null;
  lines(): readonly Line[];
  /** The server's clock, which every time in a view refers to. */
  now(): number;
  online(): boolean;
  /** Why the server sent this device away, if it has. */
  closed(): Refusal | null;
  /** Commands that the server has not answered yet. */
  waiting(): Command[];
  /** Resolves once the command is committed and the views show it, or with its refusal. */
  send(command: Command): Promise<Answer>;
  /** For a command that is of no use late: it is sent now or never, and holds up no move. */
  hint(command: Command): void;
}

const TOO_FAST_MS = 500;

export function createConnection(saved: SavedMatch, onRefusal: (refusal: Refusal) => void): Connection {
  const [replica, setReplica] = createSignal(EMPTY_REPLICA);
  const [online, setOnline] = createSignal(false);
  const [closed, setClosed] = createSignal<Refusal | null>(null);
  const clock = createServerClock();
  const outbox = createOutbox(saved.slot("outbox", PendingSchema, []));
  /** The id of the action that is on its way over the present socket. */
  let sent: string | undefined;

  function flush(): void {
    const act = outbox.next();
    if (!act || act.id === sent || !online()) return;
    sent = act.id;
    socket.send(act);
  }

  function resend(): void {
    sent = undefined;
    flush();
  }

  function synced(sync: Sync): void {
    batch(() => {
      clock.set(sync);
      setReplica((last) => applySync(last, sync));
      setOnline(true);
      if (sync.ack) outbox.settle(sync.ack, null);
    });
  }

  function refused(id: string | undefined, refusal: Refusal): void {
    if (refusal.refused === "too-fast") {
      setTimeout(resend, TOO_FAST_MS);
    } else if (id) {
      outbox.settle(id, refusal);
      onRefusal(refusal);
    }
  }

  function heard(message: ServerMessage): void {
    if (message.type === "sync") synced(message);
    else if (message.type === "refused") refused(message.id ?? sent, message);
    else {
      socket.close();
      setClosed(message);
    }
    flush();
  }

  const socket = openSocket(saved.code, {
    opened() {
      sent = undefined;
      socket.send({ type: "hello", protocol: PROTOCOL, secret: saved.secret, seen: replica().seen });
    },
    heard,
    lost: () => setOnline(false),
  });
  onCleanup(socket.close);
  callTheRoll(replica, clock.now, (act) => online() && socket.send(act));

  return {
    code: saved.code,
    saved,
    door: createMemo(() => replica().door),
    room: createMemo(() => replica().room),
    game: createMemo(() => replica().game),
    lines: createMemo(() => replica().lines),
    now: clock.now,
    online,
    closed,
    waiting: outbox.waiting,
    hint: (command) => untrack(online) && socket.send({ type: "act", id: command.type, turn: null, command }),
    send: (command) =>
      untrack(() => {
        const answer = outbox.add(command, replica().room?.turn ?? null);
        flush();
        return answer;
      }),
  };
}
