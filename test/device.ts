import type { ClassicView } from "../shared/classic/view.ts";
import type { Command, GameAction } from "../shared/commands.ts";
import { GAME_OF } from "../shared/modes.ts";
import type { OneNightView } from "../shared/one-night/view.ts";
import type { ServerMessage } from "../shared/protocol.ts";
import { applySync, EMPTY_REPLICA } from "../shared/replica.ts";

/** What a browser keeps of the frames that it is sent, whatever carries them. */
export class Device {
  readonly secret: string;
  readonly frames: string[] = [];
  replica = EMPTY_REPLICA;

  constructor(secret: string) {
    this.secret = secret;
  }

  receive(frame: string) {
    this.frames.push(frame);
    const message: ServerMessage = JSON.parse(frame);
    if (message.type === "sync") this.replica = applySync(this.replica, message);
    return message;
  }

  get door() {
    return this.replica.door!;
  }

  get room() {
    return this.replica.room!;
  }

  get oneNight() {
    return this.replica.game as OneNightView;
  }

  get classic() {
    return this.replica.game as ClassicView;
  }

  get phase() {
    return this.replica.game?.phase.kind;
  }

  get seat() {
    return this.replica.game?.own?.seat ?? null;
  }

  /** The command for a move from this device's own seat, in the game that it is looking at. */
  move(action: GameAction, seat = this.seat) {
    const mode = this.replica.game?.mode ?? GAME_OF[this.room.settings.mode];
    return { type: "play", mode, seat, action } as Command;
  }
}
