import { createSignal } from "solid-js";
import * as v from "valibot";
import type { Command } from "../../../shared/commands.ts";
import { TIMEOUTS } from "../../../shared/limits.ts";
import type { Act } from "../../../shared/protocol.ts";
import { secureRandom, token } from "../../../shared/random.ts";
import type { Refusal } from "../../../shared/refusals.ts";
import type { Slot } from "./saved-match.ts";

export const PendingSchema = v.array(
  v.object({
    id: v.string(),
    turn: v.nullable(v.string()),
    // The server judges the command, so the browser need not load its schema.
    command: v.custom<Command>((command) => v.is(v.object({ type: v.string() }), command)),
    writtenAt: v.number(),
  }),
);
type Pending = v.InferOutput<typeof PendingSchema>[number];

export type Answer = Refusal | null;

interface Outbox {
  waiting(): Command[];
  add(command: Command, turn: string | null): Promise<Answer>;
  /** The action to send now. Only one is ever on its way, so none can overtake another. */
  next(): Act | undefined;
  settle(id: string, answer: Answer): void;
}

const ID_LENGTH = 12;

/** A move names its turn, so the server can judge it at any age. Nobody wants yesterday's Start or Exit carried out. */
const stillWanted = ({ command, writtenAt }: Pending): boolean =>
  command.type === "play" || (command.type !== "exit" && Date.now() - writtenAt < TIMEOUTS.moveOn);

/** Actions that the server has not answered yet, in order. They outlast a reload. */
export function createOutbox(slot: Slot<Pending[]>): Outbox {
  const [queue, setQueue] = createSignal(slot.read().filter(stillWanted));
  const resolvers = new Map<string, ((answer: Answer) => void)[]>();

  /** Storage is edited and never overwritten, since another tab of this seat may have actions there too. */
  function edit(change: (queue: Pending[]) => Pending[]): void {
    slot.write(change(slot.read().filter(stillWanted)));
    setQueue(change);
  }

  function write(command: Command, turn: string | null): Pending {
    const last = queue().at(-1);
    const isDoubleTap = last?.turn === turn && JSON.stringify(last.command) === JSON.stringify(command);
    if (last && isDoubleTap) return last;
    const pending = { id: token(secureRandom).slice(0, ID_LENGTH), turn, command, writtenAt: Date.now() };
    edit((earlier) => [...earlier, pending]);
    return pending;
  }

  return {
    waiting: () => queue().map(({ command }) => command),
    add(command, turn) {
      const { id } = write(command, turn);
      return new Promise((answer) => resolvers.set(id, [...(resolvers.get(id) ?? []), answer]));
    },
    next() {
      const [first] = queue();
      return first && { type: "act", id: first.id, turn: first.turn, command: first.command };
    },
    settle(id, answer) {
      edit((all) => all.filter((pending) => pending.id !== id));
      for (const resolve of resolvers.get(id) ?? []) resolve(answer);
      resolvers.delete(id);
    },
  };
}
