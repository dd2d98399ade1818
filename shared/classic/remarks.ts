/** The remarks that only Classic's villagers make, each with its slots. */
export const CLASSIC_REMARKS = {
  cleared: ["who"],
  nothingNew: [],
  protected: ["who"],
  guardsSecret: [],
  /** Declines to name a card, as the holder of any card might. */
  withhold: [],
  /** Claims a card with the rope near. */
  plead: ["role"],
  wantProof: ["who"],
  giveWay: ["who"],
  /** Answers a question about a player who has died. */
  buried: ["who"],

  /** `who` claimed the card that `other` was shown to hold. */
  cardShown: ["who", "other", "role"],
  /** As the Seer, `who` said of `other` what the shown card disproved. */
  falseVision: ["who", "other"],
  /** Claims the Seer's card only after letting another's claim to it pass. */
  belated: ["who"],
  provedRight: ["who", "other"],
  /** Voted for `other`, who is the only Seer or was cleared by them. */
  defiant: ["who", "other"],
  /** What `who` did on the day when `other` was lynched. */
  sparedWolf: ["who", "other"],
  huntedWolf: ["who", "other"],
  ledLynching: ["who", "other"],
  joinedLynching: ["who", "other"],
  /** `other` accused `who`, and was killed in the night. */
  feared: ["who", "other"],
  stray: ["who", "other"],
  quiet: ["who"],
  mute: ["who"],
  mob: ["who", "count"],
  nothingKnown: ["who"],
  likelierElsewhere: ["who"],
  /** A wolf's reason, in the Battle report, for a ballot against a packmate. */
  forCover: ["who"],

  // In the pack
  propose: ["who"],
  follow: ["who"],
  pickIt: ["who"],
  spare: ["who"],
  preySeer: ["who"],
  preyHunts: ["who"],
  preyTrusted: ["who"],
  lieLow: [],
} as const;
