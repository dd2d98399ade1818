/** Every stated limit. The per-address limits are enforced by bindings in wrangler.toml; a test keeps them equal. */
export const LIMITS = {
  nameGraphemes: 20,
  personaGraphemes: 32,
  /** The names that one seat may go by in one game, since each stays reserved for it. */
  namesPerGame: 8,
  statementGraphemes: 500,
  /** Enough to take a stance toward everyone at the largest table, and tell one's night besides. */
  factsPerLine: 24,
  /** Room for the longest statement made of the longest emoji. */
  frameBytes: 32_768,
  messagesPerSecond: 10,
  /** How many messages a socket may send at once before the rate applies. */
  messageBurst: 40,
  socketsPerRoom: 160,
  peoplePerRoom: 36,
  devicesPerPerson: 8,
  screensPerRoom: 8,
  /** How many of the latest removals the host can undo. */
  removalsKept: 8,
  /** The draft and notebook that go with a seat link. Escaped as JSON, they still fit in a frame. */
  handoffBytes: 16_000,
  /** What people may add to a game's Minutes for each audience, in lines and in bytes as they are stored. */
  linesPerGame: 20_000,
  lineBytesPerGame: 4_000_000,
  /** The characters that one socket may be sent, in frames that bring it new lines and in all others. */
  linesTextPerSocket: 16_000_000,
  otherTextPerSocket: 1_000_000,
  newMatchesPerMinute: 60,
  wrongCodesPerMinute: 120,
  reportsPerMinute: 240,
} as const;

const SECOND = 1000;
const MINUTE = 60 * SECOND;
const DAY = 24 * 60 * MINUTE;

/** How long a match waits for people, in milliseconds. */
export const TIMEOUTS = {
  /** A browser pings this often, and gives up on a socket that leaves a ping unanswered for `pong`. */
  heartbeat: 5 * SECOND,
  pong: 4 * SECOND,
  /** The room takes a socket for dead after this long without a ping. */
  silence: 20 * SECOND,
  hostAway: 30 * SECOND,
  /** Extra time for someone who is disconnected when their clock runs out. */
  grace: 45 * SECOND,
  /** After this long away or overdue, a seat can be given to a new device or handed to an AI villager. */
  seatAway: MINUTE,
  moveOn: 2 * MINUTE,
  /** For an open day spoken aloud, where the room cannot hear that people are still talking. */
  moveOnAloud: 15 * MINUTE,
  /** The longest that anything waits for a device that is reading aloud. */
  narrator: 30 * SECOND,
  deviceLink: 5 * MINUTE,
  /** After this long away, someone without a seat gives way to a newcomer in a full room. */
  longGone: 30 * MINUTE,
  unstartedLobby: DAY,
  match: 30 * DAY,
} as const;
