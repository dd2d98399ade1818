const VOTES = {
  circle: [],
  joinCircle: [],
  refuseCircle: ["who"],
  /** Every story can be true with no wolf at the table; and the same as a mere opinion. */
  allFits: [],
  noWolfLikely: [],
  stillVote: ["who"],
  /** The speaker's card takes its target along. */
  aim: ["who"],
  runnerUp: ["who"],
  /** No story has a place for this card. */
  unclaimed: ["role"],
  /** `who` seems to want to be eliminated. */
  bait: ["who"],
  /** `who` seems to be on the wolves' team, if not a wolf. */
  accomplice: ["who"],
  /** A ballot's true reason, which only the Battle report gives. */
  forMyself: ["who"],
  keptCircle: [],
  joined: ["who"],
} as const;

const OWN_CARD = {
  nothingToHide: [],
  cardIsGone: ["who"],
  onYourSide: [],
  backsMe: ["by"],
  wasSwapped: ["by", "other"],
  wasRobbed: ["by"],
  wasHanded: ["by"],
  mayBe: ["role"],
  /** Why it chose as it did at night. */
  whim: [],
  nothingToExplain: [],
  noted: ["who"],
} as const;

/** Reasons to doubt `who`'s story. */
const DOUBTS = {
  ownedUp: ["who", "role"],
  namedInPack: ["who", "by"],
  impossible: ["who"],
  crowded: ["who", "role", "count"],
  crowdedByCenter: ["who", "by", "role"],
  crowdedByMyCenter: ["who", "role"],
  inCenter: ["who", "by", "role"],
  inMyCenter: ["who", "role"],
  buriedCard: ["who", "other", "role"],
  buriedMyCard: ["who", "role"],
  /** `who` puts a card in the center, though every copy of it is claimed. */
  buriedSpare: ["who", "role"],
  disputed: ["who", "by"],
  againstMyEyes: ["who", "role"],
  wrongAbout: ["who", "other"],
  /** `who` tells of moving a card whose holder says that it was unchanged at dawn. */
  unmoved: ["who", "other"],
  unmovedMine: ["who"],
  strangers: ["who", "other"],
  notMyPartner: ["who"],
  unpaired: ["who", "other", "role"],
  unpairedWithMe: ["who", "role"],
  noClaim: ["who"],
  waiting: ["who"],
  handySwap: ["who"],
  unbacked: ["who", "role"],
  firstCard: ["who"],
} as const;

/** How a card came to `who`, from `other` or from the center; or why it never left. */
const TRAILS = {
  carried: ["who", "other", "by"],
  mySwap: ["who", "other"],
  fromMe: ["who", "by"],
  robbery: ["who", "other"],
  robbedMe: ["who"],
  twiceMoved: ["who", "other"],
  twiceFromMe: ["who"],
  handedWolf: ["who", "by"],
  myGift: ["who"],
  drankWolf: ["who", "by"],
  drankMyWolf: ["who"],
  drankBlind: ["who"],
  mayHaveMoved: ["who"],
  noSwap: ["by"],
  swapAside: ["who"],
} as const;

const GOOD_WORDS = {
  frank: ["who"],
  myFellow: ["who"],
  knewMine: ["who"],
  knewTheirs: ["who", "other"],
  roomFor: ["who", "role"],
} as const;

/** The remarks that only One Night's villagers make, each with its slots. */
export const ONE_NIGHT_REMARKS = { ...VOTES, ...OWN_CARD, ...DOUBTS, ...TRAILS, ...GOOD_WORDS } as const;
