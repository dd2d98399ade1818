import type { Phrases } from "./phrase.ts";

export const ONE_NIGHT = {
  circle: {
    any: [
      "Let's vote in a circle, each for the next seat.",
      "I say we vote in a circle, so that all of us get to stay.",
    ],
    blunt: ["Circle vote. Everyone picks the next seat."],
    formal: ["I propose that we vote in a circle, each for the next seat."],
    gentle: ["Let's all vote in a circle, each for the next seat, and spare everyone."],
  },
  joinCircle: {
    any: [
      "A circle it is.",
      "Count me in for the circle.",
      "I'll (join|keep to) the circle.",
      "A circle, then.",
      "I'm for the circle.",
      "The circle (suits|will do for) me.",
      "Next seat along, in a circle.",
    ],
    blunt: ["Circle. Next seat along."],
    formal: ["I (second|endorse|shall join) the circle."],
    homely: ["Round we go in a circle, then!"],
    gentle: ["A circle sounds right to me."],
  },
  refuseCircle: {
    any: ["No circle for me, {who}.", "I won't join a circle, {who}.", "A circle could let a wolf walk, {who}."],
    formal: ["I cannot join a circle on this evidence, {who}."],
  },
  allFits: {
    any: [
      "The stories (fit|add up) without a wolf among us.",
      "Every story here can be true, with no wolf at the table.",
      "Take everyone at their word, and no wolf is left at the table.",
    ],
  },
  noWolfLikely: {
    any: [
      "I (think|suspect) there's no wolf at this table.",
      "My (best guess|bet) is that the wolves lie in the center.",
      "I doubt that any of us is holding a wolf.",
    ],
  },
  stillVote: {
    any: [
      "My vote (stays|remains) on {who}.",
      "I'm still (voting for|set on) {who}.",
      "I haven't changed my mind about {who}.",
      "It's still {who} for me.",
    ],
    blunt: ["Still voting {who}."],
    formal: ["My suspicion of {who} stands."],
    homely: ["My money's still on {who}."],
    gentle: ["I wish I could say otherwise, but it's still {who}."],
  },
  aim: {
    any: [
      "If I go, {who} goes with me.",
      "Vote me out, and my shot takes {who}.",
      "My ballot is my aim, and it's on {who}.",
    ],
  },
  runnerUp: {
    any: [
      "(After that|Failing that), I'd look at {who}.",
      "My (second choice|other suspect) would be {who}.",
      "I haven't (cleared|ruled out) {who}, either.",
      "{who} is next on my list.",
    ],
    blunt: ["(Or else|Failing that,) {who}."],
    formal: ["I would not acquit {who} just yet."],
    homely: ["I've half an eye on {who}, too."],
    gentle: ["I do wonder about {who} as well."],
  },
  unclaimed: {
    any: [
      "Nobody (has claimed|claims) {role}(, I notice|, mind|).",
      "(We haven't heard from|There's no sign of) {aRole}.",
      "The {role} card is (still |)unaccounted for.",
    ],
    formal: ["I note that {aRole} has not come forward."],
    homely: ["There's not been a peep from {aRole}."],
  },
  accomplice: {
    any: [
      "Wolf or not, {who} is playing for the wolves.",
      "The wolves may all be in the center, but I think {who} is on their side.",
      "If {who} isn't a wolf, then {who} works for them.",
    ],
  },
  bait: {
    any: [
      "I think {who} wants our votes. Don't oblige.",
      "Careful with {who}, who may be hoping to be voted out.",
      "To my eye, {who} is trying to look guilty.",
    ],
  },
  forMyself: {
    any: [
      "I only wanted to be voted out, and a ballot for {who} stood least in the way.",
      "I was playing for my own elimination. The ballot had to go somewhere, so {who} got it.",
      "I hoped that the votes would come to me, so I spent mine on {who}.",
    ],
  },
  keptCircle: {
    any: [
      "So I voted for the next seat, to spare everyone.",
      "So I picked my neighbor, as a circle asks.",
      "So my ballot went one seat along.",
    ],
  },
  joined: {
    any: [
      "I had no proof, but {who} was accused already, and a split vote catches nobody.",
      "I wasn't the only one to doubt {who}, and votes count for more together.",
      "The talk had turned on {who}, and I went with it.",
    ],
  },
  nothingToHide: {
    any: [
      "I hear that my card has moved, so I can be frank.",
      "If my card was moved, I have nothing to lose by this.",
      "With my card gone, I may as well say it.",
    ],
    homely: ["You'll love this one, now that my card has gone."],
  },
  cardIsGone: {
    any: [
      "That card has left my house, {who}.",
      "Old news, {who}. I don't think I hold it any more.",
      "That was at dusk, {who}. It's the card at dawn that counts.",
    ],
  },
  onYourSide: {
    any: [
      "As far as I know, I'm on the Village's side.",
      "I'm with the Village, unless the night played a trick on me.",
      "Me? I'm playing for the Village.",
    ],
  },
  backsMe: {
    any: [
      "{by} has named my card, and it's the one that I claim.",
      "Ask {by}, who (looked at|checked) my card.",
      "My story and {by}'s agree about my card.",
    ],
  },
  wasSwapped: {
    any: [
      "Going by {by}, my card is with {other} now.",
      "So my card went to {other}, by {by}'s account.",
      "If {by} is (honest|telling the truth), {other} and I have traded cards.",
    ],
    homely: ["Fancy {by} sending my card off to {other}!"],
  },
  wasRobbed: {
    any: [
      "Going by {by}, my card has a new owner.",
      "So {by} (walked off|made off) with my card.",
      "If {by} is (honest|telling the truth), I was robbed in my sleep.",
    ],
  },
  wasHanded: {
    any: [
      "So {by} slipped me a center card.",
      "Going by {by}, my own card lies in the center now.",
      "If {by} is honest, I woke up with a present.",
    ],
  },
  mayBe: {
    any: [
      "(By my count|As I work it out), I may be {aRole} now.",
      "My best guess is that I now hold {aRole}.",
      "I could well be holding {aRole} by now.",
    ],
  },
  whim: {
    any: [
      "I had nothing to go on at night, so I just picked.",
      "No deep reason. I had to choose something.",
      "It was dark, and one choice looked as good as another.",
    ],
  },
  nothingToExplain: {
    any: [
      "I haven't done anything that needs a reason yet.",
      "I've accused nobody, so I have nothing to explain.",
      "There's no why to it. I haven't taken a side.",
    ],
  },
  noted: {
    any: ["I'll keep that in mind, {who}.", "(Noted|Understood), {who}.", "We'll see how that fits, {who}."],
    blunt: ["Heard you, {who}."],
    formal: ["That is duly recorded, {who}."],
  },
} satisfies Phrases;
