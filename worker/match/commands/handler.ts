import type { CommandOf, CommandType } from "../../../shared/commands.ts";
import type { Refusal, RefusalCode } from "../../../shared/refusals.ts";
import type { MemberContext } from "../standing.ts";
import type { Draft, Key } from "../state.ts";

export interface Caller extends MemberContext {
  key: Key;
  /** The turn that the action names, and whether it is the one running now. */
  namedTurn: string | null;
  onTime: boolean;
}

/** A command from someone in the room. `run` makes every check before its first change, so a refusal changes nothing. */
interface Handler<Type extends CommandType> {
  /** Why this person cannot give the command at all just now. The view's `can` is built from the same answer. */
  check(context: MemberContext): RefusalCode | null;
  run(draft: Draft, command: CommandOf<Type>, caller: Caller): Refusal | null;
}

export type Handlers<Types extends CommandType> = { [Type in Types]: Handler<Type> };
