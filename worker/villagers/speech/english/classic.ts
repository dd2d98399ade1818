import type { Phrases } from "./phrase.ts";

export const CLASSIC = {
  cleared: {
    any: [
      "I (checked|looked at) {who}: not a wolf.",
      "I checked {who}, and {who} is not a (Werewolf|wolf).",
      "I saw that {who} is not a wolf.",
    ],
  },
  nothingNew: {
    any: [
      "I have nothing new on anyone still living.",
      "I've told you all I know of the living.",
      "I have no more findings for you today.",
    ],
  },
  protected: {
    any: ["I protected {who} last night.", "Last night I (guarded|protected) {who}.", "I protected {who}."],
  },
  guardsSecret: {
    any: [
      "Whom I guard stays my secret, or the wolves would just go next door.",
      "I won't say whose door I watch. The wolves would like to know.",
      "My rounds are no use once the wolves have heard them.",
    ],
  },
  withhold: {
    any: [
      "My card stays face down for now. The wolves are listening too.",
      "I'm keeping my card and my night to myself. Telling only helps the wolves choose.",
      "If we all name our cards, the wolves know whom to visit. I'll pass.",
    ],
    blunt: ["Not telling. The wolves would love to know."],
    formal: ["I decline to say, since the wolves would profit by it."],
    homely: ["That stays under my hat, with wolves about."],
    gentle: ["I'd rather not say while the wolves can hear."],
  },
  plead: {
    any: ["(Stop|Wait|Hold on)! I'm {aRole}.", "Put that rope down. I am {aRole}.", "You force my hand. I'm {aRole}."],
  },
  wantProof: {
    any: [
      "I'd want more than that before I hang {who}.",
      "It could be {who}, but I haven't heard a case yet.",
      "Maybe. I'll keep an eye on {who}, but no more than that.",
    ],
  },
  giveWay: {
    any: [
      "(We must settle this|The light is going|A split vote helps nobody). I vote for {who}.",
      "(Very well|Have it your way|So be it). I'll vote for {who}.",
      "My choice won't carry, so I vote for {who}.",
    ],
  },
  buried: {
    any: [
      "{who} is dead, and we've all seen that card.",
      "{who} is past suspecting. Let's look at the living.",
      "{who}'s card is face up. There's nothing left to guess.",
    ],
  },

  cardShown: {
    any: [
      "{who} claims {role}, but we all saw that card at {other}'s house.",
      "{other} turned out to be {aRole}, so {who} can't be.",
      "{who}'s story died when {other}'s card turned over.",
    ],
  },
  falseVision: {
    any: [
      "{who} was wrong about {other}, and a Seer is never wrong.",
      "{other}'s card was not what {who} claimed to have seen.",
      "We saw {other}'s card, and there went {who}'s vision.",
    ],
  },
  belated: {
    any: [
      "{who} heard someone else claim Seer, and let it pass. Would a real Seer do that?",
      "{who}'s claim came very late. The real Seer would have spoken up at once.",
      "{who} sat by while another claimed Seer, and only remembered the card later.",
    ],
  },
  provedRight: {
    any: [
      "{who} named {other}, and the card bore it out.",
      "{who} was right about {other}.",
      "{who} gave us {other}, fangs and all.",
    ],
  },
  defiant: {
    any: [
      "{who} voted against {other}, whom we have good reason to keep.",
      "Why would a friend of ours vote for {other}? {who} did.",
      "Of all the houses, {who} pointed at {other}'s.",
    ],
  },
  sparedWolf: {
    any: [
      "When we caught {other}, {who} was voting elsewhere.",
      "{who} gave us no help against {other}, who was a wolf.",
      "{other} was a wolf, and {who}'s ballot went to someone else.",
    ],
  },
  huntedWolf: {
    any: [
      "{who} was early to vote for {other}, who was a wolf.",
      "{who} helped us catch {other}, and didn't wait for the crowd.",
      "A wolf wouldn't have gone after {other} as soon as {who} did.",
    ],
  },
  ledLynching: {
    any: [
      "{who} was among the first to vote for {other}, who was innocent.",
      "We lost {other} for nothing, and {who}'s hand was up early.",
      "{who} was very keen to be rid of poor {other}.",
    ],
  },
  joinedLynching: {
    any: [
      "{who} voted to hang {other}, who was one of us.",
      "{who} had a hand on the rope when we lost {other}.",
      "I didn't vote for poor {other}. {who} did.",
    ],
  },
  feared: {
    any: [
      "{other} accused {who}, and then died in the night.",
      "{other}'s last suspect was {who}. That killing was awfully convenient.",
      "{other} pointed at {who}, and look what the night did.",
    ],
  },
  stray: {
    any: [
      "{who} is voting for {other}, all alone.",
      "{who}'s ballot for {other} stands by itself, and I'd like to know why.",
      "Nobody but {who} is voting for {other}.",
    ],
  },
  quiet: {
    any: [
      "{who} has voted today without saying a word.",
      "We've had a ballot from {who} today, and not a word.",
      "{who} votes, but hasn't spoken all day.",
    ],
  },
  mute: {
    any: [
      "{who} hasn't said one word since all this began.",
      "Day after day, and still not a word from {who}.",
      "Silence is a fine place to hide, and {who} has never left it.",
    ],
  },
  mob: {
    any: [
      "I count {count} neighbors pointing at {who}, and I'm with them.",
      "With {count} fingers on {who} already, there must be something in it.",
      "When {count} others suspect {who}, they can't all be wrong.",
    ],
  },
  nothingKnown: {
    any: [
      "I've seen nothing yet that tells for or against {who}.",
      "Nothing that {who} has done has struck me either way.",
      "I'll know more once I've seen more of {who}'s voting.",
    ],
  },
  likelierElsewhere: {
    any: [
      "There are far likelier wolves than {who}.",
      "The signs point to other houses than {who}'s.",
      "I'd look at others long before {who}.",
    ],
  },
  forCover: {
    any: [
      "{who} was my packmate, but shielding a packmate would have given me away.",
      "I voted against my own packmate, {who}, to look innocent.",
      "{who} was one of us. Better one wolf than two.",
    ],
  },

  propose: {
    any: [
      "I'd take {who} tonight. Pick another and I'll follow.",
      "How about {who}? You have the last word.",
      "I'd go for {who}, but it's your call.",
    ],
  },
  follow: { any: ["{who}, then. Sleep well, {who}.", "Good. I'm on {who}.", "I'm with you. We take {who}."] },
  pickIt: {
    any: [
      "Move your pick to {who}, and I'll follow.",
      "If you want {who}, pick {who}. I go where you point.",
      "I follow your pick, so put it on {who}.",
    ],
  },
  spare: { any: ["We leave {who} alone, then.", "All right, not {who}.", "{who} lives, for now."] },
  preySeer: {
    any: [
      "{who} claims the Seer's card, and we can't have that.",
      "{who} claims to be the Seer, and could find us any night.",
      "A Seer is bad for our health, and {who} claims to be one.",
    ],
  },
  preyHunts: {
    any: ["{who} has accused one of us.", "{who} is already on our scent.", "{who} has pointed at the pack."],
  },
  preyTrusted: {
    any: [
      "I doubt we could get {who} lynched.",
      "I don't see the village hanging {who} for us.",
      "{who} would be hard to frame.",
    ],
  },
  lieLow: {
    any: [
      "There's no kill to choose just now. By day, let's act like strangers.",
      "Our teeth can wait. Tomorrow, don't defend me too warmly.",
      "Nothing to pick at the moment. In the morning, we play honest villagers.",
    ],
  },
} satisfies Phrases;
