import type { ClassicView } from "./classic/view.ts";
import type { CommandType } from "./commands.ts";
import type { Shortfall } from "./drops.ts";
import type { Heard } from "./minutes.ts";
import type { HuntingStyle, Mode } from "./modes.ts";
import type { OneNightView } from "./one-night/view.ts";
import type { Seat } from "./seats.ts";
import type { Settings } from "./settings.ts";

/** A person in the room. The id outlasts games and names. */
export type MemberId = number;

/** Whose eyes a game's view is for. */
export type Viewer = { kind: "seat"; seat: Seat } | { kind: "moderator" } | { kind: "spectator" } | { kind: "screen" };

export interface Appearance {
  name: string;
  portrait: number;
  persona: string;
  style: HuntingStyle | null;
}

export interface Person extends Appearance {
  id: MemberId;
  wins: number;
  games: number;
  /** Has no device; the moderator acts for them. */
  phoneless: boolean;
}

export interface SeatView extends Appearance {
  /** Whose seat it is. Null for one that only an AI villager has. */
  member: MemberId | null;
  playedBy: "person" | "villager" | "moderator";
}

/** A page of protocol 1 fails on a notice of any other kind, so later kinds are sent apart from these. */
export const FIRST_NOTICE_KINDS = [
  "seat-claimed",
  "claim-revoked",
  "removed",
  "handed-over",
  "moved-on",
  "split",
] as const;

/** Something the whole table is told. `n` only grows. */
export interface Notice {
  n: number;
  kind: (typeof FIRST_NOTICE_KINDS)[number] | "renamed" | "readmitted";
  /** Whom it is about; for "moved-on", who did it. */
  name: string;
  /** For "renamed": their name until now. */
  was?: string;
}

/** A seat that a new device can ask for. */
export interface LostSeat {
  member: MemberId;
  name: string;
  portrait: number;
  /** When it can be granted. For the dead it is 0, and says nothing of whether they are connected. */
  from: number;
  dead: boolean;
  /** There is nobody who could grant it. */
  alone?: true;
}

/** What a device with no place in the match sees. */
export interface DoorView {
  mode: Mode;
  headCount: number;
  /** A game is running, so a newcomer would watch. */
  playing: boolean;
  shut: "locked" | "full" | "removed" | null;
  /** This device was inside, and left or gave way to a newcomer. A lock does not keep it out. */
  released: boolean;
  /** The seats of the disconnected, and of all the dead. */
  claimable: LostSeat[];
  /** The seat that this device has asked for. It returns to null if the answer is no. */
  claiming: MemberId | null;
  /** The village was split, and this device's secret now opens its seat in the match with this code. */
  movedTo: string | null;
}

/** What every game shares. Fields are small, since only those that change are sent. Times are on the server's clock. */
export interface RoomView {
  /** Each person returns from the result to the lobby in their own time. */
  stage: "lobby" | "game";
  /** Counts from 1. It is 0 in the lobby. */
  gameNumber: number;
  viewer: Viewer;
  /** Null on a table screen. */
  you: MemberId | null;
  /** How many devices hold your seat. */
  devices: number;
  /** The commands that are open to you. "comeBack" is among them once you have left or an AI villager has your seat. */
  can: CommandType[];
  settings: Settings;
  /** The number of seats that Start would deal. */
  players: number;
  locked: boolean;
  host: MemberId | null;
  /** In the lobby, the volunteer; in a game, the person who moderates it. */
  moderator: MemberId | null;
  /** Everyone who has not left, and all who play in the running game. A hidden watcher is listed only to themselves. */
  people: Person[];
  /** Frozen for the dead, and from dusk to dawn if two or more people were dealt in. */
  away: { member: MemberId; since: number }[];
  /** In the lobby: who would watch if the game were dealt now, and who is still looking at the last result. */
  wouldWatch: MemberId[];
  atResult: MemberId[];
  /** Empty in the lobby. */
  seats: SeatView[];
  /** Goes back with every action. Null for those who have no part in the game and cannot move it on. */
  turn: string | null;
  /** `stoppedAt` is set during a pause. `extended` means that someone disconnected is being waited for. */
  clock: { endsAt: number; ms: number; extended: boolean; stoppedAt: number | null } | null;
  pause: "none" | "at-dawn" | "paused";
  /** From when "moveOn" is accepted from you: it starts the game, ends a pause or ends an untimed turn. */
  moveOnAt: number | null;
  /** For the host: seats that can be handed to an AI villager, and from when. */
  overdue: { seat: Seat; from: number }[];
  /** For the host: the people who can be removed. */
  removable: MemberId[];
  /** For the host: those who were removed and can be let back in. */
  removed: { member: MemberId; name: string }[];
  /** Requests for a seat that you may answer, with when each can be approved. */
  claims: { id: number; member: MemberId; from: number }[];
  /** As at the door, for someone who had no part in the game. */
  claimable: LostSeat[];
  claiming: MemberId | null;
  /** Those of the first kinds, and the rest. They share one count. */
  notices: Notice[];
  laterNotices: Notice[];
  /** What your Exit does, or did. With "game-waits" you are the only person left, and your seat stays yours. */
  onExit: "not-dealt" | "game-waits" | "villager-plays" | "app-moderates" | "game-goes-on";
  /** The `memory` of the seat link that this device redeemed, until its next action. */
  handoff: { id: number; memory: string } | null;
  /** The id of this game's Battle report, once it is over and the report is filed. */
  report: string | null;
  /** For the dead: the code of a further village that one of them opened. */
  furtherVillage: string | null;
  /** Only with Talk set to Aloud: whether a table screen is connected, so that no phone need read the game out. */
  tableScreen?: boolean;
  /** Only in a game that asked for the language model: "on" if what is said may go to it, or else why not. */
  model?: "on" | Shortfall;
  heard?: Heard;
}

export type GameView = OneNightView | ClassicView;

/** A device is either at the door or in the room, and in the room it may be in a game. */
export interface Views {
  door: DoorView | null;
  room: RoomView | null;
  game: GameView | null;
}

/** For each view, the top-level fields that changed. A view that appears or goes comes in a `fresh` frame. */
export type ViewPatch = { [Part in keyof Views]?: Partial<NonNullable<Views[Part]>> };
