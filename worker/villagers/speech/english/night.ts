import type { Phrases } from "./phrase.ts";

export const NIGHT = {
  dealt: {
    any: [
      "(I'm|I am) {aRole}.",
      "{role} here.",
      "I (was dealt|drew|got) {aRole}.",
      "I (turned over|picked up) the {role} card.",
      "(The deal|The shuffle|Luck) (made me|gave me) {aRole}.",
      "(You can|You may|Please) (put|mark) me down as {aRole}.",
      "(My turn|Here goes|No secrets here|I'll keep it short): I'm {aRole}.",
      "My card says {role}.",
      "(For what it's worth|So you know|Cards on the table), I'm {aRole}.",
    ],
    blunt: ["I'm {aRole}, (plain and simple|and that's that|like it or not).", "(Right|Listen). I'm {aRole}."],
    formal: ["(For the record|Let it be noted), I am {aRole}.", "I (was dealt|hold) the {role} card."],
    homely: ["(Well|Now then|Me), I'm {aRole}.", "I'm {aRole}, (if you must know|as it happens|would you believe)."],
    gentle: ["I'm {aRole}, (if that helps|truly|I promise).", "I (should|ought to) say that I'm {aRole}."],
  },
  began: {
    any: [
      "I (started|began the night|went to bed) as {aRole}.",
      "I was {aRole}(| to begin with).",
      "My first card was {aRole}.",
      "(At dusk|When the night began|At the deal), I was {aRole}.",
    ],
    formal: ["I was (originally|at first) {aRole}."],
    homely: ["I started (off|out) as {aRole}."],
  },
  restate: {
    any: ["(As|Like) I said, I'm {aRole}.", "I (told you|said it before), I'm {aRole}.", "I stand by it: I'm {aRole}."],
    formal: ["As the Minutes show, I am {aRole}."],
    gentle: ["I don't mind repeating it. I'm {aRole}."],
  },
  counter: {
    any: [
      "(No|Not so fast|Nice try), {who}. I'm {aRole}.",
      "That's my card, {who}. (I'm|I am) {aRole}.",
      "I'm the real {role}, {who}.",
    ],
    blunt: ["Wrong card to borrow, {who}. I'm {aRole}."],
    formal: ["I must contradict you, {who}. I am {aRole}."],
    gentle: ["That can't be, {who}. I'm {aRole}."],
  },
  slept: {
    any: [
      "I slept (through it all|the whole night|until dawn|soundly).",
      "I (have|know) nothing (of use|worth telling|to report).",
      "My night was (a quiet one|all pillow|as dull as they come).",
      "I (never opened my eyes|never stirred|didn't hear a thing|didn't see a thing).",
      "(Nobody woke me|Nothing woke me), so I'm (here to listen|going by what I hear|all ears).",
    ],
    blunt: ["I (slept|snored). (That's all|Nothing to add|End of story)."],
    formal: ["My night was (wholly|entirely|quite) uneventful.", "I have no (evidence|testimony|findings) to offer."],
    homely: ["I slept like a (log|stone|dormouse|cat by the stove).", "I was (tucked up|snoring away) all night."],
    gentle: ["I was (fast|sound) asleep, (I'm afraid|so I can't help much)."],
    Tilda: ["I slept until the ovens wanted lighting, and missed all the gossip."],
    Bram: ["After a day at the anvil, I hear nothing."],
    Odile: ["I took my own sleeping draught. It works."],
    Fenn: ["I only dreamed about the turnips."],
    Marlo: ["With the mill wheel going, I'd sleep through a war!"],
    Hob: ["It wasn't my watch, so I stayed in my bunk."],
    Wren: ["I played till late, and then slept for two."],
    Nessa: ["I counted my sheep, and got as far as nine."],
    Aldous: ["Your mayor slept the sleep of the just."],
    Junia: ["I was in bed by nine, as everyone should be."],
    Pascal: ["I slept! Is a cook not allowed to sleep?"],
    Linnet: ["I dreamed of violets, and of nothing useful."],
    Zora: ["It was cloudy, so for once I went to bed."],
    Imani: ["I put down my shuttle and slept till the light came."],
    Rurik: ["Ask the far bank. They heard me snoring!"],
    Edda: ["I nodded off over my knitting."],
    Kaya: ["I slept. No tracks by my door."],
    Cato: ["I turned in with the bees, and got up after them."],
    Quill: ["My diary for last night reads: asleep."],
    Sabine: ["I locked up, counted the till and slept."],
  },
  skipped: {
    any: ["I did nothing (last night|with it).", "I skipped my (action|turn).", "I chose to do nothing."],
  },
  saw: {
    any: [
      "I (checked|looked at) {who} and (saw|found) {aRole}.",
      "I looked at {who}'s card, and it was {aRole}.",
      "I checked {who}: {aRole}.",
    ],
    blunt: ["Checked {who}, (saw|found) {aRole}."],
    formal: ["I (examined|inspected) {who}'s card and found {aRole}."],
    homely: ["I (peeked at|had a peek at) {who}'s card: {aRole}."],
    gentle: ["I looked at {who}'s card and saw {aRole}."],
  },
  center: {
    any: [
      "I looked at the center and (saw|found) {roles}.",
      "I saw {roles} in the (center|middle).",
      "I (checked|peeked at) the center: {roles}.",
    ],
  },
  peeked: {
    any: [
      "I looked at center card {card} and (saw|found) {aRole}.",
      "I (checked|peeked at) center card {card}: {aRole}.",
      "I saw {aRole} in the center, at card {card}.",
    ],
  },
  peekedTwo: {
    any: [
      "I looked at center cards {cards} and (saw|found) {roles}.",
      "I (checked|peeked at) center cards {cards}: {roles}.",
      "I saw {roles} in the (center|middle), at cards {cards}.",
    ],
    formal: ["I (examined|inspected) center cards {cards} and found {roles}."],
    homely: ["I had a peek at cards {cards} in the middle: {roles}."],
  },
  took: { any: ["I (robbed|stole from) {who}.", "I took {who}'s card.", "I helped myself to {who}'s card."] },
  robbed: {
    any: [
      "I (robbed|stole from) {who} and (got|became) {aRole}.",
      "I took {who}'s card, and it was {aRole}.",
      "I (called on|visited|crept over to) {who}, and came (home|away) with {aRole}'s card.",
      "I robbed {who}, and found myself holding {aRole}.",
    ],
    blunt: ["(Robbed {who}|Took {who}'s card), got {aRole}."],
    formal: ["I took {who}'s card and received {aRole}."],
    homely: ["I (pinched|swiped) {who}'s card. It was {aRole}."],
    gentle: ["I took {who}'s card, (with apologies|ever so quietly), and it was {aRole}."],
  },
  woke: {
    any: [
      "I woke up as {aRole}.",
      "I checked my card, and now I'm {aRole}.",
      "(By dawn|When I looked again), I was {aRole}.",
    ],
  },
  unchanged: {
    any: [
      "I woke up still {aRole}.",
      "I checked my card, and I'm still {aRole}.",
      "(At dawn|When I looked again|Last thing), I (was|found myself) still {aRole}.",
      "My card (didn't change|never moved|was the same at dawn).",
    ],
    formal: ["I remain {aRole}."],
    homely: ["I was up all night, and I'm still {aRole}."],
  },
  swapped: {
    any: [
      "I (swapped|switched) {who} and {other}.",
      "I (swapped|switched) {other} with {who}.",
      "I swapped {who}'s card with {other}'s.",
      "I (gave|slipped) {who}'s card to {other}, and the other way round.",
      "{who} and {other} (have|got) each other's cards(, thanks to me| from me).",
      "(In the night|While you all slept), I (swapped|switched) {who} and {other}.",
    ],
    blunt: ["(Swapped|Switched) {who} and {other}."],
    formal: ["I exchanged the cards of {who} and {other}."],
    homely: ["I (switched|swapped) {who} and {other}(, just for fun| while they snored)."],
    gentle: ["I swapped {who} and {other}, (with apologies to both|ever so quietly)."],
  },
  drank: {
    any: [
      "I took center card {card}(, unseen|, and never saw it).",
      "I swapped my card for center card {card}.",
      "I (traded|swapped) with center card {card}, so (who knows|don't ask) what I am.",
    ],
  },
  gave: { any: ["I gave that card to {who}.", "I (handed|passed) it to {who}.", "{who} got that card from me."] },
  kept: { any: ["I kept that card for myself.", "I took it in place of my own.", "That card is the one I kept."] },
  copied: {
    any: [
      "I copied {who}, who was {aRole}.",
      "I copied {who} and became {aRole}.",
      "I copied {who}'s card, and it was {aRole}.",
    ],
  },
  met: {
    any: ["I woke (up |)with {group}.", "I opened my eyes and (saw|met) {group}.", "I shared the night with {group}."],
  },
  shown: {
    any: ["I was shown {group} as the pack.", "The pack that I was shown: {group}.", "I saw fangs on {group}."],
  },
  alone: {
    any: ["I looked for company and found none.", "I (woke|was) (all |)alone.", "I was shown nobody."],
  },
  comeClean: {
    any: [
      "Time to come clean.",
      "I fed you a tale before, and I have no use for it now.",
      "Forget what I said before.",
    ],
    blunt: ["New story. The real one."],
    formal: ["I must amend my testimony."],
    homely: ["All right, I fibbed."],
    gentle: ["I owe the village an apology."],
  },
} satisfies Phrases;
