import type { Phrases } from "./phrase.ts";

export const ONE_NIGHT_GROUNDS = {
  ownedUp: {
    any: [
      "{who} claims {role}, and that card is no friend of ours.",
      "{who} has owned up to the {role} card.",
      "By {who}'s own word, there was {aRole} at that house.",
    ],
  },
  namedInPack: {
    any: [
      "{by} says that {who} was in the pack.",
      "By {by}'s account, {who} began the night as a wolf.",
      "{by} has given {who} away as one of the wolves.",
    ],
  },
  impossible: {
    any: [
      "The rules don't allow the night that {who} describes.",
      "No card in this deck can have had {who}'s night.",
      "What {who} tells us can't be done with this deck.",
    ],
  },
  crowded: {
    any: [
      "The deck can't bear out {count} {role} claims, and {who}'s is one of them.",
      "There isn't room for {count} {role} claims, and {who} made one of them.",
      "Too many of us claim {role}, and {who} is among them.",
    ],
  },
  crowdedByCenter: {
    any: [
      "With what {by} saw in the center, there are too many {role} claims, and {who} made one.",
      "Count {by}'s center cards, and there isn't room for every {role} claim, {who}'s included.",
      "If {by} is right about the center, one {role} claim is false, and it may be {who}'s.",
    ],
  },
  crowdedByMyCenter: {
    any: [
      "I saw {aRole} in the center, so there is one {role} claim too many, and {who} made one.",
      "With the {role} card that I saw in the middle, there isn't room for every claim, {who}'s included.",
      "One {role} card lay in the center, so one claim to it is false, and it may be {who}'s.",
    ],
  },
  inCenter: {
    any: [
      "{who} claims {role}, but {by} says that card is in the center.",
      "{by} puts the {role} card in the center, and yet {who} claims it.",
      "{who} can't have been dealt {aRole} if {by} saw it in the center.",
    ],
  },
  inMyCenter: {
    any: [
      "{who} claims {role}, but that card lay in the center.",
      "{who} claims the very card that I found in the center.",
      "The {role} card was in the middle, so how can {who} have had it?",
    ],
  },
  buriedCard: {
    any: [
      "{who} says the {role} card is in the center, yet {other} claims it.",
      "{other} claims the very card that {who} puts in the center.",
      "If {other} was dealt {aRole}, {who} never saw it in the center.",
    ],
  },
  buriedMyCard: {
    any: [
      "{who} puts my own card in the center.",
      "{who} says the {role} card is in the center, and it was in my hand.",
      "I had the {role} card, so {who} can't have seen it in the middle.",
    ],
  },
  buriedSpare: {
    any: [
      "{who} puts {aRole} in the center, yet every {role} card is spoken for.",
      "Count the {role} claims, and none is left for {who} to have seen in the center.",
      "If the {role} claims are true, {who} never saw one in the middle.",
    ],
  },
  disputed: {
    any: [
      "{who} claims one card, and {by} tells it differently.",
      "{who} and {by} disagree about {who}'s own card.",
      "What {by} found at {who}'s house isn't what {who} claims.",
    ],
  },
  againstMyEyes: {
    any: [
      "{who} claims {role}, and my own eyes say otherwise.",
      "{who} says {role}, but that isn't the card I saw.",
      "I saw {who}'s card, and it was not {aRole}.",
    ],
  },
  wrongAbout: {
    any: [
      "{who} and {other} disagree about {other}'s card.",
      "{who} names one card for {other}, and {other} names another.",
      "{who}'s tale doesn't match what {other} claims.",
    ],
  },
  unmoved: {
    any: [
      "{who} tells of moving {other}'s card, yet {other} says it never changed.",
      "{other} claims to have woken with the same card, whatever {who} says was moved.",
      "By {who}'s story, {other} has a new card. {other} looked, and says not.",
    ],
  },
  unmovedMine: {
    any: [
      "{who} tells of moving my card, but I looked, and it hadn't changed.",
      "I woke with the card that I was dealt, whatever {who} says was moved.",
      "By {who}'s story I have a new card. I checked, and I don't.",
    ],
  },
  strangers: {
    any: [
      "{who} claims to have seen {other} in the night, and {other} tells another tale.",
      "{who} names {other} as a partner, but {other} claims something else.",
      "{other}'s story has no place for the partnership that {who} claims.",
    ],
  },
  notMyPartner: {
    any: [
      "{who} names me as a partner, and I'm nothing of the kind.",
      "I never woke up with {who}.",
      "{who} can't have been shown me in the night.",
    ],
  },
  unpaired: {
    any: [
      "{who} and {other} both claim {role}, yet neither names the other.",
      "If {who} and {other} both had {role} cards, they would have met.",
      "{who} and {other} each say {role}, and neither tells of seeing the other.",
    ],
  },
  unpairedWithMe: {
    any: [
      "{who} claims {role} too, but we never met in the night.",
      "If {who} had {aRole}'s card, I would have seen those eyes open.",
      "{who} says {role}, and I was never shown {who}.",
    ],
  },
  noClaim: {
    any: [
      "{who} (still hasn't|has not) put a card on the table.",
      "We (never heard|haven't had) a role from {who}.",
      "{who} has had the floor, and named no card.",
    ],
    blunt: ["No claim from {who}."],
  },
  waiting: {
    any: [
      "I'd like to hear a card from {who} first.",
      "I have no story from {who} to weigh.",
      "There's no claim of {who}'s in the Minutes yet.",
    ],
  },
  handySwap: {
    any: [
      "That swap of {who}'s is a little too convenient.",
      "Anyone can invent a swap, as {who} well knows.",
      "A swap is the easiest thing to make up, and a swap is what {who} gave us.",
    ],
  },
  unbacked: {
    any: [
      "We have only {who}'s word for that {role} claim.",
      "Nobody has told us that they saw {who}'s card.",
      "{role} is an easy thing to say, and {who} has no witness.",
    ],
    blunt: ["{who} has no witness."],
    formal: ["No witness speaks to {who}'s card."],
    homely: ["Anybody can say {role}, and nobody has seen {who}'s card."],
    gentle: ["I wish someone could speak for {who}."],
  },
  firstCard: {
    any: [
      "I keep wondering which card {who} went to bed with.",
      "I have my doubts about {who}'s first card.",
      "Suppose that {who} was dealt a wolf.",
    ],
  },
  carried: {
    any: [
      "{by}'s swap (sent|carried) {other}'s card to {who}.",
      "Follow {by}'s swap: {other}'s card (went|traveled) to {who}.",
      "Thanks to {by}, {other}'s card ended up with {who}.",
    ],
  },
  mySwap: {
    any: [
      "My own handiwork (sent|carried) {other}'s card to {who}.",
      "{other}'s card went to {who}, by my own hand.",
      "I was the one who moved {other}'s card to {who}.",
    ],
  },
  fromMe: {
    any: [
      "{by}'s swap (sent|carried) my card to {who}.",
      "Thanks to {by}, the card that I had went to {who}.",
      "{who} has my old card, by way of {by}'s swap.",
    ],
  },
  robbery: {
    any: [
      "{who} admits to taking {other}'s card.",
      "That robbery carried {other}'s card straight to {who}.",
      "Whatever {other} had, {who} says they took it.",
    ],
  },
  robbedMe: {
    any: [
      "{who} admits to taking that card of mine.",
      "That robbery carried my old card straight to {who}.",
      "What I had, {who} took.",
    ],
  },
  twiceMoved: {
    any: [
      "Follow both moves, and {other}'s card ends up with {who}.",
      "{other}'s card changed hands twice, and came to rest with {who}.",
      "It takes two steps, but {other}'s card gets to {who}.",
    ],
  },
  twiceFromMe: {
    any: [
      "Follow both moves, and my first card ends up with {who}.",
      "My old card changed hands twice, and came to rest with {who}.",
      "It takes two steps, but the card that I was dealt gets to {who}.",
    ],
  },
  handedWolf: {
    any: [
      "{by} tells of handing {who} a wolf from the center.",
      "By {by}'s account, {who} was given a wolf.",
      "The center card that {by} gave {who} had fangs, or so we're told.",
    ],
  },
  myGift: {
    any: [
      "I handed {who} that wolf myself.",
      "The card that I gave {who} had fangs.",
      "{who} has the wolf that I found in the center.",
    ],
  },
  drankWolf: {
    any: [
      "{who} took the very center card that {by} says was a wolf.",
      "{by} saw a wolf in the center, and that's the card that {who} drew.",
      "Put {by}'s look beside {who}'s swap: {who} picked up a wolf.",
    ],
  },
  drankMyWolf: {
    any: [
      "{who} took the very center card where I saw a wolf.",
      "I saw a wolf in the center, and that's the card that {who} drew.",
      "The center card that {who} picked up is the wolf that I saw.",
    ],
  },
  drankBlind: {
    any: [
      "{who} took a center card unseen, and it may have had fangs.",
      "A wolf could have been lying where {who} reached into the center.",
      "Even {who} doesn't know what came out of the center.",
    ],
  },
  mayHaveMoved: {
    any: [
      "We're told that {who}'s card was moved, too.",
      "Then again, {who} may not hold the same card any more.",
      "By one account, {who}'s card has changed hands.",
    ],
  },
  noSwap: {
    any: [
      "We have only {by}'s word that the card moved.",
      "As for {by} moving that card, I have my doubts.",
      "I'm not sure that {by} moved anything.",
    ],
  },
  swapAside: {
    any: [
      "Swap or no swap, I come back to {who}.",
      "I know that {who}'s card may have moved, and it doesn't change my mind.",
      "Even allowing for the swap, {who} is my best bet.",
    ],
  },
  frank: {
    any: [
      "{who} owned up, and with the card moved that makes sense.",
      "Once a card has moved on, coming clean as {who} did is good play.",
      "{who} has no cause to cover for a card that has gone.",
    ],
  },
  myFellow: {
    any: [
      "{who} and I woke up together.",
      "I looked {who} in the eye last night.",
      "{who} is my partner, and I'll swear to it.",
    ],
  },
  knewMine: {
    any: ["{who} named my card.", "{who} (knew|was right about) my card.", "What {who} said of my card is so."],
  },
  knewTheirs: {
    any: [
      "{who} and {other} agree about {other}'s card.",
      "{who}'s story fits with what {other} claims.",
      "{who} names the same card for {other} as {other} does.",
    ],
  },
  roomFor: {
    any: [
      "There's room in the deck for {who}'s {role} claim.",
      "Nothing that I've heard goes against {who}.",
      "{who} says {role}, and the count allows it.",
    ],
  },
} satisfies Phrases;
