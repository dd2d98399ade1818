import type { Command, CommandOf, CommandType } from "../../../shared/commands.ts";
import type { Act } from "../../../shared/protocol.ts";
import { type Refusal, refuse } from "../../../shared/refusals.ts";
import { memberByKey, runningGame, turnName } from "../lookups.ts";
import { noteNarration } from "../narrator.ts";
import { contextOf, type MemberContext, situationOf } from "../standing.ts";
import type { Draft, Key, Match, Member } from "../state.ts";
import { deviceCommands } from "./devices.ts";
import { DOOR_COMMANDS, type DoorCommand, fromDoor } from "./door.ts";
import type { Caller, Handlers } from "./handler.ts";
import { hostCommands } from "./host.ts";
import { lobbyCommands } from "./lobby.ts";
import { ownCommands } from "./own.ts";
import { playCommands } from "./play.ts";

/** A browser has only a few actions unacknowledged at once, so a repeat is always among the latest. */
const IDS_KEPT = 16;

type RoutedCommand = Exclude<Command, { type: "rollCall" | "narrate" }>;
type MemberCommandType = Exclude<RoutedCommand["type"], "join" | "showTable">;

const HANDLERS: Handlers<MemberCommandType> = {
  ...playCommands,
  ...ownCommands,
  ...deviceCommands,
  ...lobbyCommands,
  ...hostCommands,
};

const isMemberCommandType = (type: string): type is MemberCommandType => type in HANDLERS;
const isMemberCommand = (command: RoutedCommand): command is CommandOf<MemberCommandType> =>
  isMemberCommandType(command.type);
const isDoorCommand = (command: RoutedCommand): command is DoorCommand =>
  DOOR_COMMANDS.some((type) => type === command.type);
const MEMBER_COMMAND_TYPES = Object.keys(HANDLERS).filter(isMemberCommandType);

export const commandsOpenTo = (context: MemberContext): CommandType[] =>
  MEMBER_COMMAND_TYPES.filter((type) => HANDLERS[type].check(context) === null);

/** A table screen can only leave. A second `showTable` is a resend of the first, and is acknowledged. */
function fromScreen(match: Match, command: Command, key: Key): Refusal | null {
  if (command.type === "exit") match.screens = match.screens.filter((screen) => screen !== key);
  else if (command.type !== "showTable") return refuse("not-a-member");
  return null;
}

function fromMember<Type extends MemberCommandType>(
  draft: Draft,
  type: Type,
  command: CommandOf<Type>,
  caller: Caller,
): Refusal | null {
  const code = HANDLERS[type].check(caller);
  return code ? refuse(code) : HANDLERS[type].run(draft, command, caller);
}

function route(
  draft: Draft,
  command: RoutedCommand,
  turn: Act["turn"],
  key: Key,
  member: Member | undefined,
): Refusal | null {
  const { match } = draft;
  if (match.screens.includes(key)) return fromScreen(match, command, key);
  if (!member) return isDoorCommand(command) ? fromDoor(draft, command, key) : refuse("not-a-member");
  if (!isMemberCommand(command)) return refuse("already-here");
  const caller = { ...contextOf(situationOf(match), member), key, namedTurn: turn, onTime: turn === turnName(match) };
  return fromMember(draft, command.type, command, caller);
}

/** Carries out an action, once however often it is sent. Null means that it is to be acknowledged. */
export function runAction(draft: Draft, { id, turn, command }: Act, key: Key): Refusal | null {
  const { match, now } = draft;
  // A page left open must cost no row, and must not keep its match from expiring.
  if (command.type === "rollCall") return null;
  if (command.type === "narrate") {
    noteNarration(draft, key, command.speaking);
    return null;
  }
  const sender = memberByKey(match, key);
  if (sender?.acted.includes(id)) return null;
  const refusal = route(draft, command, turn, key, sender);
  const member = memberByKey(match, key) ?? sender;
  if (refusal || !member) return refusal;

  // A device that acts has received its handoff. Clearing it in anyone else's event would reveal that event.
  if (member.handoff?.key === key && command.type !== "redeem") member.handoff = undefined;
  member.acted = [...member.acted, id].slice(-IDS_KEPT);
  match.lastActed = now;
  if (!runningGame(match) && (member.id === match.host || !sender)) match.lobbySince = now;
  return null;
}
