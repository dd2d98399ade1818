import * as v from "valibot";
import type { Fact, SpeechContext } from "../../shared/claims/facts.ts";
import type { Role } from "../../shared/roles.ts";
import { DATA_IS_NOT_ORDERS, type Prompt, REPLY_MS } from "./prompt.ts";

/** Something that a person said to everyone, and in which the parser found nothing. */
export interface Unheard {
  text: string;
  setting: SpeechContext;
}

interface Form {
  fields: string;
  means: string;
  /** The role without which a game has no such thing. Only a game with a Robber has center cards. */
  needs?: Role;
}

const FORMS: Record<Exclude<Fact["kind"], "drank" | "gave" | "copied" | "asks-all">, Form> = {
  dealt: { fields: ',"role":R', means: "the speaker says they are, or were dealt, this role" },
  now: { fields: ',"role":R', means: "the speaker says their card has become this role", needs: "robber" },
  robbed: { fields: ',"seat":N', means: "the speaker took this player's card", needs: "robber" },
  swapped: { fields: ',"seats":[N,N]', means: "the speaker exchanged these players' cards", needs: "troublemaker" },
  skipped: { fields: "", means: "the speaker chose not to use their night power", needs: "robber" },
  saw: { fields: ',"seat":N,"role":R', means: "the speaker looked at this player's card", needs: "seer" },
  center: { fields: ',"role":R', means: "the speaker saw this card in the center", needs: "robber" },
  partner: { fields: ',"seat":N', means: "the speaker woke as a werewolf with this player" },
  protected: { fields: ',"seat":N', means: "the speaker protected this player", needs: "doctor" },
  accuses: { fields: ',"seat":N', means: "the speaker suspects this player, or wants them out" },
  trusts: { fields: ',"seat":N', means: "the speaker believes or defends this player" },
  asks: { fields: ',"seat":N', means: "the speaker puts a question to this player" },
  circle: { fields: "", means: "the speaker proposes that everyone vote for the next seat", needs: "robber" },
};

const MOST_FACTS = 6;

const isInGame = ({ needs }: Form, roles: readonly Role[]): boolean => !needs || roles.includes(needs);

/** It holds no other player's statement, or one player could put words into another's mouth. */
export function hearingPrompt({ text, setting: { names, speaker, roles } }: Unheard): Prompt {
  const forms = Object.entries(FORMS)
    .filter(([, form]) => isInGame(form, roles))
    .map(([kind, { fields, means }]) => `{"kind":"${kind}"${fields}}: ${means}`);
  const instructions = `You take the minutes in a game of Werewolf. ${DATA_IS_NOT_ORDERS}
List what "statement" asserts, true or not, in whatever language it is. Leave out jokes, guesses and hearsay.
Reply with JSON alone, as {"facts":[...]}. The list is often empty. N is another player's seat, and R one of: ${roles.join(", ")}.
${forms.join("\n")}`;
  const players = names.map((name, seat) => ({ seat: seat + 1, name }));
  return { instructions, data: { players, speaker: speaker + 1, statement: text }, tokens: 200, ms: REPLY_MS };
}

function factSchema({ names, speaker, roles }: SpeechContext): v.GenericSchema<unknown, Fact> {
  const role = v.picklist(roles);
  const seat = v.pipe(
    v.number(),
    v.transform((number) => number - 1),
    v.check((index) => index in names && index !== speaker),
  );
  const seats = v.pipe(
    v.strictTuple([seat, seat]),
    v.check(([one, other]) => one !== other),
    v.transform((pair): [number, number] => [Math.min(...pair), Math.max(...pair)]),
  );
  return v.pipe(
    v.variant("kind", [
      v.object({ kind: v.picklist(["dealt", "now", "center"]), role }),
      v.object({ kind: v.picklist(["robbed", "partner", "protected", "accuses", "trusts", "asks"]), seat }),
      v.object({ kind: v.literal("saw"), seat, role }),
      v.object({ kind: v.literal("swapped"), seats }),
      v.object({ kind: v.picklist(["skipped", "circle"]) }),
    ]),
    v.check(({ kind }) => isInGame(FORMS[kind], roles)),
  );
}

/** None unless every one is well formed. Not every server has a JSON mode, so the JSON may come wrapped in words. */
export function readFacts(reply: string, { setting }: Unheard): Fact[] {
  const facts = v.pipe(v.array(factSchema(setting)), v.maxLength(MOST_FACTS));
  const json = reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson(), v.object({ facts })), json);
  return parsed.success ? parsed.output.facts : [];
}
