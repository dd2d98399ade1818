import type { Phrases } from "./phrase.ts";

export const GROUNDS = {
  confessed: {
    any: [
      "{who} (owned up|confessed) in front of us all.",
      "We all heard {who}'s confession.",
      "{who} admitted to a wolf's card, joke or no joke.",
    ],
  },
  newRole: {
    any: [
      "{who} said {was} first, and then {role}.",
      "A while ago {who} claimed {was}. Now it's {role}?",
      "{who}'s story has gone from {was} to {role}.",
    ],
    blunt: ["First {was}, now {role}. Pick one, {who}."],
    formal: ["The Minutes have {who} down as {was}, and now as {role}."],
    homely: ["{who} went in as {was} and came out as {role}. That's quick work."],
  },
  newDetails: {
    any: [
      "{who}'s story changed in the telling.",
      "{who} has given us two versions of one night.",
      "That isn't what {who} told us before.",
    ],
  },
  twoClaims: {
    any: [
      "{who} and {other} both (claim|say) {role}, and there's only room for one.",
      "{other} and {who} can't both have the {role} card.",
      "We have two {role} claims, from {other} and {who}.",
    ],
    blunt: ["{who} says {role}. So does {other}. One too many."],
    formal: ["{who} and {other} each claim {role}, which is more than the deck allows."],
    homely: ["{who} and {other} can't share one {role} card."],
  },
  myCard: {
    any: [
      "{who} (claims|is claiming) {role}, and that card is mine.",
      "{who} is claiming my {role} card.",
      "That makes two {role} claims, mine and {who}'s.",
    ],
    homely: ["Along comes {who}, claiming my very own card!"],
    gentle: ["I didn't expect {who} to claim my card."],
  },
  named: {
    any: [
      "{by} (saw|found) a wolf at {who}'s house, or says so.",
      "Remember what {by} told us about {who}'s card.",
      "{by} has named {who}'s card, and it had fangs.",
    ],
    blunt: ["{by} named {who}. Good enough."],
    formal: ["We have {by}'s testimony against {who}."],
    homely: ["By {by}'s account, {who} was caught with a paw in the pantry."],
    gentle: ["We can't ignore what {by} said about {who}."],
  },
  seen: {
    any: [
      "I told you what the night showed me about {who}.",
      "I'm not guessing about {who}.",
      "I know {who}'s card from the night.",
    ],
  },
  wrongAboutMe: {
    any: [
      "{who} named the wrong card for me.",
      "I know my own card, so {who}'s tale about it is made up.",
      "What {who} says about my card is false.",
    ],
  },
  grudge: {
    any: [
      "{who} came after me, and I know my own card.",
      "Pointing at me is a handy way for {who} to hide.",
      "{who} accused me, and that smells wrong.",
    ],
  },
  leftOver: {
    any: [
      "I've crossed off whom I can, and {who} is still there.",
      "The others have more to speak for them than {who} does.",
      "I've gone round every house, and I keep coming back to {who}'s.",
    ],
    formal: ["By elimination, I arrive at {who}."],
  },
  hunch: {
    any: [
      "(Call it|It's only) a hunch.",
      "I can't point to anything, I admit.",
      "It's a feeling, (no more|nothing more).",
      "I have no proof(, mind| yet).",
    ],
    blunt: ["Gut feeling."],
    formal: ["It is conjecture, I grant."],
    homely: ["I feel it in my bones."],
    gentle: ["I hope I'm wrong."],
    Tilda: ["I've no proof, but {who} hurried past my counter today."],
    Bram: ["No proof. {who} just rings hollow."],
    Odile: ["It's only a guess, but {who} looks short of sleep."],
    Fenn: ["It's silly, but my old horse shies at {who}'s gate."],
    Marlo: ["I've no proof, but {who} didn't laugh at my joke!"],
    Hob: ["It's only my bad knee, but it aches around {who}."],
    Wren: ["I can't prove it, but {who} is half a beat off."],
    Nessa: ["It's no proof, but my lambs won't go near {who}."],
    Aldous: ["Call it the instinct of long public service."],
    Junia: ["It's no proof, but I know a guilty face in the back row."],
    Pascal: ["Proof? I have a nose!"],
    Linnet: ["It's nothing, really. The daisies just lean away from {who}."],
    Zora: ["It's a hypothesis, with no data behind it yet."],
    Imani: ["I have no proof, only a thread that won't lie flat."],
    Rurik: ["No proof! But I know who rocks a boat!"],
    Edda: ["I don't need proof at my age."],
    Kaya: ["No tracks. Just instinct."],
    Cato: ["It's not proof, but the bees get restless around {who}."],
    Quill: ["I have nothing on paper, which pains me."],
    Sabine: ["No proof, but I know a bad coin when I see one."],
  },
  unopposed: {
    any: [
      "{who} claims {role}, and nobody else does.",
      "{who}'s {role} claim stands alone.",
      "Only {who} lays claim to the {role} card.",
    ],
  },
  vouched: {
    any: ["What {by} told us speaks for {who}.", "{by}'s night backs {who} up.", "We have {by}'s word for {who}."],
  },
  forWolves: {
    any: [
      "I was playing for the Wolves, and a vote for {who} suited us.",
      "I was on the Wolves' side, and {who} made the best scapegoat.",
      "The Wolves needed the blame to land somewhere, and I chose {who}.",
    ],
  },
} satisfies Phrases;
