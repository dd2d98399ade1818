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
    any: ["A circle it is.", "Count me in for the circle.", "I'll join the circle.", "A circle, then."],
    blunt: ["Circle. Next seat along."],
    formal: ["I (second|endorse|shall join) the circle."],
    homely: ["Round we go in a circle, then!"],
    gentle: ["A circle sounds right to me."],
  },
  refuseCircle: {
    any: ["No circle for me, {who}.", "I won't join a circle, {who}."],
    formal: ["I cannot join a circle on this evidence, {who}."],
  },
} satisfies Phrases;
