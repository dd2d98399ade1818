import { LIMITS } from "./limits.ts";

/** Every way to say no. A refusal changes nothing, and never depends on what its reader may not know. */
export const REASONS = {
  malformed: "That message was not understood.",
  "too-large": `That message is over the limit of ${LIMITS.frameBytes / 1024} kB.`,
  "too-fast": `That is more than ${LIMITS.messagesPerSecond} messages a second. Wait a moment and try again.`,
  "hello-first": "Say hello before anything else.",
  outdated: "This page is older than the server. Reload it to return to your seat.",
  "no-match": "No match has that code. It may be mistyped, or the match has expired.",
  "no-route": "Nothing is served at that address.",
  "server-error": "Something went wrong on the server. Try again.",
  damaged: "This match's data is damaged on the server, so it cannot be opened. Your connection is fine.",
  "damaged-report": "This report's data is damaged on the server.",
  "cannot-save": "The server cannot save anything just now: its storage may be full. Nothing is lost. Try again later.",
  "no-report": "No report has that link. Reports are kept for 30 days.",
  "too-many-codes": "Too many wrong codes came from your network. Try again in a minute.",
  "too-many-matches": "Too many new matches came from your network. Try again in a minute.",
  "too-many-reports": "Too many reports were asked for from your network. Try again in a minute.",
  "too-many-sockets": "Too many tabs and devices are connected to this match. Close one and try again.",
  "too-many-devices": `A seat can be open on ${LIMITS.devicesPerPerson} devices. Sign the others out first.`,
  "too-many-screens": `A match can have ${LIMITS.screensPerRoom} table screens.`,
  "too-many-lines": "The Minutes of this game are full.",
  "name-empty": "Give a nickname with at least one visible character.",
  "name-too-long": `A nickname can be ${LIMITS.nameGraphemes} characters long.`,
  "name-in-use": "Someone of that name is already in this match.",
  "too-many-names": `A seat can go by ${LIMITS.namesPerGame} names in one game. Go back to one that you have used.`,
  "handoff-too-large": `A draft and notebook of over ${LIMITS.handoffBytes / 1000} kB stay on this device.`,
  "persona-too-long": `A persona line can be ${LIMITS.personaGraphemes} characters long.`,
  "statement-empty": "There is nothing to say yet. Type a statement first.",
  "statement-too-long": `A statement can be ${LIMITS.statementGraphemes} characters long.`,
  "bad-facts": "That statement names a seat or a role that is not in this game.",
  full: `This room is full: it holds ${LIMITS.peoplePerRoom} people.`,
  locked: "The host has locked this room.",
  removed: "The host removed you from this match.",
  "not-a-member": "Join the match first.",
  "already-here": "This device is already in the match.",
  "host-only": "Only the host can do that.",
  "not-now": "That cannot be done just now.",
  "too-soon": "It is too soon for that. Give them a little longer.",
  "too-late": "Too late: the game had already moved on.",
  paused: "The game is paused.",
  "not-your-seat": "That is not your seat.",
  "not-your-turn": "It is not your turn.",
  illegal: "The rules do not allow that choice.",
  silenced: "The dead cannot do that.",
  "no-such-person": "That person is no longer here.",
  "seat-in-use": "That seat's player is connected.",
  "link-spent": "That link has been used or has expired. Make a new one on your other device.",
  "bad-player-count": "This game cannot be played with that many players.",
  "too-many-people": "There are more people than seats. Add seats, switch game, split the village or take turns.",
  "people-away": "Someone is disconnected. Choose whether to keep their seat.",
  "no-volunteer": "Nobody has volunteered to moderate.",
  "needs-moderator": "Write-in cards and players without a phone need a person as moderator.",
  "moderator-alone": "A moderator needs at least one other person to play.",
  "deck-size": "A deck has three cards more than there are players: from 6 to 13.",
  "deck-no-wolf": "A deck needs at least one wolf card.",
  "deck-unpaired": "A deck holds both Masons or neither.",
  "deck-too-many": "A deck holds at most 2 Werewolves, 2 Masons and 4 Villagers, and one of anything else.",
  "deck-decided": "The Werewolves would have won already: they must be fewer than everyone else.",
} as const;

export type RefusalCode = keyof typeof REASONS;

/** The code is for programs. The message lets a page from before a deploy explain a code that it has never seen. */
export interface Refusal {
  refused: RefusalCode;
  message: string;
}

export const refuse = (code: RefusalCode): Refusal => ({ refused: code, message: REASONS[code] });

export const isRefusal = (value: unknown): value is Refusal =>
  typeof value === "object" && value !== null && "refused" in value;
