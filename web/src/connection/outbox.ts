import { createSignal } from "solid-js";
import * as v from "valibot";
import type { Command } from "../../../shared/commands.ts";
import { TIMEOUTS } from "../../../shared/limits.ts";
import type { Act } from "../../../shared/protocol.ts";
import { secureRandom, token } from "../../../shared/random.ts";
import type { Refusal } from "../../../shared/refusals.ts";
import type { Slot } from "./saved-match.ts";

export const LettersSchema = v.array(
  v.object({
    id: v.string(),
    turn: v.nullable(v.string()),
    // The server judges the command, so the browser need not load its schema.
    command: v.custom<Command>((command) => v.is(v.object({ type: v.string() }), command)),
    writtenAt: v.number(),
  }),
);
type Letter = v.InferOutput<typeof LettersSchema>[number];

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
const stillWanted = ({ command, writtenAt }: Letter): boolean =>
  command.type === "play" || (command.type !== "exit" && Date.now() - writtenAt < TIMEOUTS.moveOn);

/** Actions that the server has not answered yet, in order. They outlast a reload. */
export function createOutbox(slot: Slot<Letter[]>): Outbox {
  const [letters, setLetters] = createSignal(slot.read().filter(stillWanted));
  const askers = new Map<string, ((answer: Answer) => void)[]>();

  /** Storage is edited and never overwritten, since another tab of this seat may have letters there too. */
  function edit(change: (letters: Letter[]) => Letter[]): void {
    slot.write(change(slot.read().filter(stillWanted)));
    setLetters(change);
  }

  function write(command: Command, turn: string | null): Letter {
    const last = letters().at(-1);
    const isDoubleTap = last?.turn === turn && JSON.stringify(last.command) === JSON.stringify(command);
    if (last && isDoubleTap) return last;
    const letter = { id: token(secureRandom).slice(0, ID_LENGTH), turn, command, writtenAt: Date.now() };
    edit((earlier) => [...earlier, letter]);
    return letter;
  }

  return {
    waiting: () => letters().map(({ command }) => command),
    add(command, turn) {
      const { id } = write(command, turn);
      return new Promise((answer) => askers.set(id, [...(askers.get(id) ?? []), answer]));
    },
    next() {
      const [first] = letters();
      return first && { type: "act", id: first.id, turn: first.turn, command: first.command };
    },
    settle(id, answer) {
      edit((all) => all.filter((letter) => letter.id !== id));
      for (const tell of askers.get(id) ?? []) tell(answer);
      askers.delete(id);
    },
  };
}
